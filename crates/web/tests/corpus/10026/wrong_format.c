#include <stdio.h>
#include <string.h>

char pic[101][101];
int seen[101][101], n;
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
int qy[10001], qx[10001];

void bfs(int y, int x) {
    int head = 0, tail = 0;
    qy[tail] = y, qx[tail++] = x;
    seen[y][x] = 1;
    while (head < tail) {
        int cy = qy[head], cx = qx[head++];
        for (int d = 0; d < 4; d++) {
            int ny = cy + dy[d], nx = cx + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
            if (seen[ny][nx] || pic[ny][nx] != pic[y][x]) continue;
            seen[ny][nx] = 1;
            qy[tail] = ny, qx[tail++] = nx;
        }
    }
}

int areas(int weak) {
    int cnt = 0;
    memset(seen, 0, sizeof(seen));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (weak && pic[i][j] == 'G') pic[i][j] = 'R';
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (!seen[i][j]) bfs(i, j), cnt++;
    return cnt;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%s", &pic[i]);
    long long a = areas(0);
    long long b = areas(1);
    printf("%d %d\n", a, b);
    return 0;
}
