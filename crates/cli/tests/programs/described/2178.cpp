#include "common.h"

static char maze[100][101];

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; ++r) scanf("%s", maze[r]);
    maze[0][0] = '0', queue[tail++] = {0, 0, 1, 0};
    while (head < tail) {
        Visit here = HAS("depth-first") ? queue[--tail] : queue[head++];
        if (here.r == rows - 1 && here.c == cols - 1) return printf("%d\n", here.time) < 0;
        for (int d = 0; d < (HAS("never-goes-back") ? 2 : 4); ++d) {
            int r = here.r + DR[d], c = here.c + DC[d];
            if (inside(r, c) && maze[r][c] == '1') maze[r][c] = '0', queue[tail++] = {r, c, here.time + 1, 0};
        }
    }
    puts("0");
}
