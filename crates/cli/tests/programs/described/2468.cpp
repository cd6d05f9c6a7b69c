#include "common.h"

static int height[100][100];
static bool seen[100][100];

int main() {
    scanf("%d", &rows), cols = rows;
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) scanf("%d", &height[r][c]);
    int most = 0;
    for (int rain = HAS("always-rains") ? 1 : 0; rain < (HAS("rains-up-to-the-side") ? rows + 1 : 100); ++rain) {
        memset(seen, 0, rows * sizeof seen[0]);
        int regions = 0;
        for (int start = 0; start < rows * cols; ++start) {
            if (seen[start / cols][start % cols] || height[start / cols][start % cols] <= rain) continue;
            ++regions, head = tail = 0, queue[tail++] = {start / cols, start % cols, 0, 0};
            while (head < tail) {
                Visit here = queue[head++];
                for (int d = 0; d < 4; ++d) {
                    int r = here.r + DR[d], c = here.c + DC[d];
                    if (inside(r, c) && !seen[r][c] && height[r][c] > rain) seen[r][c] = true, queue[tail++] = {r, c, 0, 0};
                }
            }
        }
        if (regions > most) most = regions;
    }
    printf("%d\n", most);
}
