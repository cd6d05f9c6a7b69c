#include <stdio.h>

int n, m, k;
int map[102][102];

int dfs(int r, int c) {
    if (r < 1 || c < 1 || r > n || c > m || map[r][c] == 0) return 0;
    map[r][c] = 0;
    return 1 + dfs(r + 1, c) + dfs(r - 1, c) + dfs(r, c + 1) + dfs(r, c - 1);
}

int main(void) {
    int i, j, r, c, max = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        map[r][c] = 1;
    }
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= m; j++) {
            int size = dfs(i, j);
            if (size > max) max = size;
        }
    }
    printf("%d\n", max);
    return 0;
}
