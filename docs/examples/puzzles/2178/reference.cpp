// Lowers each cell's count by its neighbours' until nothing changes.
#include <cstdio>

static char maze[102][103];
static int count[102][102];
static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 1; r <= rows; ++r) scanf("%s", maze[r] + 1);
    count[1][1] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 1; r <= rows; ++r)
            for (int c = 1; c <= cols; ++c)
                for (int d = 0; d < 4 && maze[r][c] == '1'; ++d) {
                    int beside = count[r + DR[d]][c + DC[d]];
                    if (beside == 0 || (count[r][c] > 0 && count[r][c] <= beside + 1)) continue;
                    count[r][c] = beside + 1;
                    changed = true;
                }
    }
    printf("%d\n", count[rows][cols]);
}
