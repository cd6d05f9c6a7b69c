// The statement promises that the goal can be reached.
#include <cstdio>

static char maze[102][103];

static void visit(int r, int c) {
    if (maze[r][c] != '1') return;
    maze[r][c] = '*';
    visit(r - 1, c), visit(r + 1, c), visit(r, c - 1), visit(r, c + 1);
}

int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 1; r <= rows; ++r) scanf("%s", maze[r] + 1);
    visit(1, 1);
    if (maze[rows][cols] == '*') return 0;
    puts("no way leads to the goal");
    return 1;
}
