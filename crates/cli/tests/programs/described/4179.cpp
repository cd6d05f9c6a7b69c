#include "common.h"

static char maze[1000][1001];
// 1 more than the minute, or 0 for never.
static int burns[1000][1000];

int main() {
    scanf("%d %d", &rows, &cols);
    Visit start = {};
    for (int r = 0; r < rows; ++r) {
        scanf("%s", maze[r]);
        for (int c = 0; c < cols; ++c) {
            if (maze[r][c] == 'J') start = {r, c, 1, 0};
            if (maze[r][c] == 'F') burns[r][c] = 1, queue[tail++] = {r, c, 1, 0};
        }
    }
    while (head < tail) {
        Visit here = queue[head++];
        for (int d = 0; d < 4; ++d) {
            int r = here.r + DR[d], c = here.c + DC[d];
            if (inside(r, c) && maze[r][c] != '#' && !burns[r][c]) burns[r][c] = here.time + 1, queue[tail++] = {r, c, here.time + 1, 0};
        }
    }
    queue[tail++] = start;
    while (head < tail) {
        Visit here = queue[head++];
        for (int d = 0; d < 4; ++d) {
            int r = here.r + DR[d], c = here.c + DC[d];
            if (!inside(r, c)) return printf("%d\n", here.time) < 0;
            bool is_safe = burns[r][c] + HAS("wins-a-tie") > here.time + 1 || (!burns[r][c] && !HAS("never-burns-is-burning"));
            if (maze[r][c] == '.' && is_safe) maze[r][c] = 'J', queue[tail++] = {r, c, here.time + 1, 0};
        }
    }
    puts("IMPOSSIBLE");
}
