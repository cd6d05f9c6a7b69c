// Cheese as people write it. The tests define MISTAKE to plant one fault.
#include <cstdio>
#include <cstring>

#define HAS(mistake) (strcmp(MISTAKE, mistake) == 0)

static int R, C, cheese[100][100], air[100][100], before[100][100];
static const int dr[] = {0, 0, 1, -1, 1, 1, -1, -1}, dc[] = {1, -1, 0, 0, 1, -1, 1, -1};

static void flood(int r, int c) {
    if (r < 0 || c < 0 || r >= R || c >= C || air[r][c] || cheese[r][c]) return;
    air[r][c] = 1;
    for (int d = 0; d < (HAS("leaks-diagonally") ? 8 : 4); ++d) flood(r + dr[d], c + dc[d]);
}

int main() {
    int left = 0, hour = 0;
    if (scanf("%d %d", &R, &C) != 2) return 1;
    for (int i = 0; i < R * C && scanf("%d", &cheese[i / C][i % C]) == 1; ++i) left += cheese[i / C][i % C];

    for (; left > 0; ++hour) {
        if (!HAS("holes-never-open")) memset(air, 0, sizeof air);
        for (int i = 0; i < (HAS("holes-are-air") ? R * C : 1); ++i) flood(i / C, i % C);
        memcpy(before, air, sizeof air);
        for (int r = 0; r < R; ++r)
            for (int c = 0; c < C; ++c) {
                int sides = 0;
                for (int d = 0; d < 4 && cheese[r][c]; ++d) sides += (HAS("melts-in-place") ? air : before)[r + dr[d]][c + dc[d]];
                if (sides >= (HAS("one-side") ? 1 : 2)) cheese[r][c] = 0, air[r][c] = 1, --left;
            }
    }
    printf("%d\n", hour);
}
