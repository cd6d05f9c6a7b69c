// One search for the fires and the runner. The fires are queued first, so they win each tie.
#include <cstdio>

static char maze[1002][1003];
static int queue[1000000][3];
static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int rows, cols, end = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 1; r <= rows; ++r) scanf("%s", maze[r] + 1);
    for (const char* mover = "FJ"; *mover; ++mover)
        for (int r = 1; r <= rows; ++r)
            for (int c = 1; c <= cols; ++c)
                if (maze[r][c] == *mover) queue[end][0] = r, queue[end++][1] = c;
    for (int i = 0; i < end; ++i)
        for (int d = 0; d < 4; ++d) {
            const char mover = maze[queue[i][0]][queue[i][1]];
            int r = queue[i][0] + DR[d], c = queue[i][1] + DC[d], minute = queue[i][2] + 1;
            if (maze[r][c] == 0 && mover == 'J') {
                printf("%d\n", minute);
                return 0;
            }
            if (maze[r][c] != '.') continue;
            maze[r][c] = mover;
            queue[end][0] = r, queue[end][1] = c, queue[end++][2] = minute;
        }
    puts("IMPOSSIBLE");
}
