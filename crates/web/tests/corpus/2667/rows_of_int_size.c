#include <stdio.h>
#include <stdlib.h>

int n, count, sizes[400];
char **town;

int visit(int y, int x) {
    if (town[y][x] != '1') return 0;
    town[y][x] = '0';
    return 1 + visit(y + 1, x) + visit(y - 1, x) + visit(y, x + 1) + visit(y, x - 1);
}

int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }

int main() {
    scanf("%d", &n);
    town = (char **)malloc(sizeof(int) * (n + 2));
    for (int y = 0; y < n + 2; y++) town[y] = calloc(n + 2, 1);
    for (int y = 1; y <= n; y++) scanf("%s", town[y] + 1);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            if (town[y][x] == '1') sizes[count++] = visit(y, x);
    qsort(sizes, count, sizeof(int), compare);
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%d\n", sizes[i]);
    return 0;
}
