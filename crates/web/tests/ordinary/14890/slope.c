#include <stdio.h>
#include <stdlib.h>

int n, l, map[100][100];

int passable(int *road) {
    int used[100] = {0};
    for (int i = 0; i + 1 < n; i++) {
        int diff = road[i + 1] - road[i];
        if (abs(diff) > 1) return 0;
        if (diff == 0) continue;
        int start = diff == 1 ? i - l + 1 : i + 1;
        int low = diff == 1 ? road[i] : road[i + 1];
        if (start < 0 || start + l > n) return 0;
        for (int j = start; j < start + l; j++) {
            if (road[j] != low || used[j]) return 0;
            used[j] = 1;
        }
    }
    return 1;
}

int main() {
    scanf("%d %d", &n, &l);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &map[i][j]);
    int *column = (int *)malloc(sizeof(int) * n);
    int count = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) column[j] = map[j][i];
        count += passable(map[i]) + passable(column);
    }
    printf("%d\n", count);
    free(column);
    return 0;
}
