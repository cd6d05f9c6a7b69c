// Every hour, floods the outside air and melts the cheese that stops it.
#include <cstdio>

static int rows, cols, board[100][100], seen_in[100][100];
static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

static int flood(int r, int c, int hour) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || seen_in[r][c] == hour) return 0;
    seen_in[r][c] = hour;
    if (board[r][c] == 1) return board[r][c]--;
    int melted = 0;
    for (int d = 0; d < 4; ++d) melted += flood(r + DR[d], c + DC[d], hour);
    return melted;
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) scanf("%d", &board[r][c]);
    int hours = 0, last = 0;
    while (int melted = flood(0, 0, hours + 1)) ++hours, last = melted;
    printf("%d\n%d\n", hours, last);
}
