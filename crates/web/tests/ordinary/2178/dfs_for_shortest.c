#include <stdio.h>

int n, m, best = 100000;
int maze[101][101], visit[101][101];

void dfs(int x, int y, int depth) {
    if (x < 0 || y < 0 || x >= n || y >= m || !maze[x][y] || visit[x][y]) return;
    if (x == n - 1 && y == m - 1) {
        if (depth < best) best = depth;
        return;
    }
    visit[x][y] = 1;
    dfs(x + 1, y, depth + 1);
    dfs(x, y + 1, depth + 1);
    dfs(x - 1, y, depth + 1);
    dfs(x, y - 1, depth + 1);
    visit[x][y] = 0;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &maze[i][j]);
    dfs(0, 0, 1);
    printf("%d\n", best);
    return 0;
}
