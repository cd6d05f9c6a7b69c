#include <stdio.h>
#include <string.h>

int farm[52][52];

void eat(int x, int y) {
    if (!farm[x][y]) return;
    farm[x][y] = 0;
    eat(x + 1, y); eat(x - 1, y); eat(x, y + 1); eat(x, y - 1);
}

int main(void) {
    int t, m, n, k, x, y;
    scanf("%d", &t);
    while (t--) {
        int worms = 0;
        scanf("%d %d %d", &m, &n, &k);
        while (k--) {
            scanf("%d %d", &x, &y);
            farm[x + 1][y + 1] = 1;
        }
        for (x = 1; x <= m; x++)
            for (y = 1; y <= n; y++)
                if (farm[x][y]) worms++, eat(x, y);
        printf("%d\n", worms);
    }
    return 0;
}
