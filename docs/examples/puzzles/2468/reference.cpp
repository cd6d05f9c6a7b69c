// Counts the dry regions at every depth, from no rain on.
#include <cstdio>

static int height[102][102], seen_at[102][102];

static bool visit(int r, int c, int lowest_dry) {
    if (height[r][c] < lowest_dry || seen_at[r][c] == lowest_dry) return false;
    seen_at[r][c] = lowest_dry;
    visit(r - 1, c, lowest_dry), visit(r + 1, c, lowest_dry);
    visit(r, c - 1, lowest_dry), visit(r, c + 1, lowest_dry);
    return true;
}

int main() {
    int side, most = 0;
    scanf("%d", &side);
    for (int r = 1; r <= side; ++r)
        for (int c = 1; c <= side; ++c) scanf("%d", &height[r][c]);
    for (int lowest_dry = 1; lowest_dry <= 100; ++lowest_dry) {
        int regions = 0;
        for (int r = 1; r <= side; ++r)
            for (int c = 1; c <= side; ++c) regions += visit(r, c, lowest_dry);
        if (regions > most) most = regions;
    }
    printf("%d\n", most);
}
