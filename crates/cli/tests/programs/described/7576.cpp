#include "common.h"

static int box[1000][1000];

int main() {
    scanf("%d %d", &cols, &rows);
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) {
            scanf("%d", &box[r][c]);
            if (box[r][c] == 1 && !(HAS("one-source") && tail > 0)) queue[tail++] = {r, c, 0, 0};
        }
    int days = 0;
    while (head < tail) {
        Visit here = queue[head++];
        days = here.time;
        for (int d = 0; d < 4; ++d) {
            int r = here.r + DR[d], c = here.c + DC[d];
            if (inside(r, c) && box[r][c] == 0) box[r][c] = 1, queue[tail++] = {r, c, days + 1, 0};
        }
    }
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c)
            if (box[r][c] == 0 && !(HAS("zero-before-unripe") && days == 0)) days = -1;
    printf("%d\n", days);
}
