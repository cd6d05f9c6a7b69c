#include "common.h"

static int board[100][100];
static bool air[100][100];

int main() {
    scanf("%d %d", &rows, &cols);
    int left = 0, hours = 0, last = 0;
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) scanf("%d", &board[r][c]), left += board[r][c];
    if (!HAS("counts-after-melting")) last = left;
    while (left > 0) {
        memset(air, 0, sizeof air);
        head = tail = 0, queue[tail++] = {0, 0, 0, 0};
        while (head < tail) {
            Visit here = queue[head++];
            for (int d = 0; d < (HAS("leaks-diagonally") ? 8 : 4); ++d) {
                int r = here.r + DR[d], c = here.c + DC[d];
                if (inside(r, c) && !board[r][c] && !air[r][c]) air[r][c] = true, queue[tail++] = {r, c, 0, 0};
            }
        }
        for (int r = 1; r + 1 < rows; ++r)
            for (int c = 1; c + 1 < cols; ++c)
                if (board[r][c] && (air[r - 1][c] || air[r + 1][c] || air[r][c - 1] || air[r][c + 1])) board[r][c] = 0, --left;
        ++hours;
        if (left > 0) last = left;
    }
    printf("%d\n%d\n", hours, last);
}
