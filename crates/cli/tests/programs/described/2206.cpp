#include "common.h"

static char map[1000][1001];
static bool seen[2][1000][1000];

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; ++r) scanf("%s", map[r]);
    seen[0][0][0] = true, queue[tail++] = {0, 0, 1, 0};
    while (head < tail) {
        Visit here = queue[head++];
        if (here.r == rows - 1 && here.c == cols - 1 && !(HAS("start-is-not-goal") && head == 1))
            return printf("%d\n", here.time) < 0;
        for (int d = 0; d < 4; ++d) {
            int r = here.r + DR[d], c = here.c + DC[d];
            if (!inside(r, c)) continue;
            int broken = here.extra + (map[r][c] == '1');
            if (broken > 1) continue;
            bool& mark = seen[HAS("one-seen-array") ? 0 : broken][r][c];
            if (!mark) mark = true, queue[tail++] = {r, c, here.time + 1, broken};
        }
    }
    puts("-1");
}
