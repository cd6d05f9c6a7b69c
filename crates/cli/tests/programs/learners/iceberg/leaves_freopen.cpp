#include <stdio.h>
#include <string.h>
int N, M, a[300][300], seen[300][300], loss[300][300];
void dfs(int x, int y) {
    if (a[x][y] == 0 || seen[x][y]) return;
    seen[x][y] = 1;
    dfs(x + 1, y); dfs(x - 1, y); dfs(x, y + 1); dfs(x, y - 1);
}
int main() {
    freopen("input.txt", "r", stdin);
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &a[i][j]);
    int year = 0;
    while (1) {
        int pieces = 0;
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (a[i][j] && !seen[i][j]) pieces++, dfs(i, j);
        if (pieces != 1) return printf("%d\n", pieces ? year : 0) < 0;
        for (int i = 1; i < N - 1; i++)
            for (int j = 1; j < M - 1; j++) loss[i][j] = !a[i + 1][j] + !a[i - 1][j] + !a[i][j + 1] + !a[i][j - 1];
        for (int i = 1; i < N - 1; i++)
            for (int j = 1; j < M - 1; j++) a[i][j] = a[i][j] > loss[i][j] ? a[i][j] - loss[i][j] : 0;
        year++;
    }
}
