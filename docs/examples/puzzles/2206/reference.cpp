// Searches from both corners, into walls but not through them. The best way meets in some cell.
#include <cstdio>

static char map[1000][1001];
static int rows, cols, count[2][1000][1000], queue[1000000][2];
static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

static void search(int (*count)[1000], int row, int col) {
    count[row][col] = 1, queue[0][0] = row, queue[0][1] = col;
    for (int i = 0, end = 1; i < end; ++i)
        for (int d = 0; d < 4; ++d) {
            int r = queue[i][0] + DR[d], c = queue[i][1] + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || count[r][c] > 0) continue;
            count[r][c] = count[queue[i][0]][queue[i][1]] + 1;
            if (map[r][c] == '0') queue[end][0] = r, queue[end++][1] = c;
        }
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; ++r) scanf("%s", map[r]);
    search(count[0], 0, 0);
    search(count[1], rows - 1, cols - 1);
    int best = -1;
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) {
            int cells = count[0][r][c] + count[1][r][c] - 1;
            if (count[0][r][c] > 0 && count[1][r][c] > 0 && (best < 0 || cells < best)) best = cells;
        }
    printf("%d\n", best);
}
