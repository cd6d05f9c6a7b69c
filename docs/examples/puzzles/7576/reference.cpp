// A search from all ripe tomatoes at once. A box holds 1 more than the day on which it ripens.
#include <cstdio>

static int box[1000][1000], queue[1000000][2];
static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int rows, cols, end = 0, unripe = 0, last = 1;
    scanf("%d %d", &cols, &rows);
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) {
            scanf("%d", &box[r][c]);
            unripe += box[r][c] == 0;
            if (box[r][c] == 1) queue[end][0] = r, queue[end++][1] = c;
        }
    for (int i = 0; i < end; ++i)
        for (int d = 0; d < 4; ++d) {
            int r = queue[i][0] + DR[d], c = queue[i][1] + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || box[r][c] != 0) continue;
            last = box[r][c] = box[queue[i][0]][queue[i][1]] + 1;
            --unripe;
            queue[end][0] = r, queue[end++][1] = c;
        }
    printf("%d\n", unripe > 0 ? -1 : last - 1);
}
