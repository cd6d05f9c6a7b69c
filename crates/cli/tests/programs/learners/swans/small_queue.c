#include <stdio.h>
#include <string.h>
int R, C, day[1500][1500], qx[100000], qy[100000], dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1}, lx[2], ly[2], n;
char map[1500][1501], seen[1500][1500];
int meet(int limit) {
    int head = 0, tail = 1;
    for (int i = 0; i < R; i++) memset(seen[i], 0, C);
    qx[0] = lx[0], qy[0] = ly[0], seen[lx[0]][ly[0]] = 1;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int x = qx[head] + dx[d], y = qy[head] + dy[d];
            if (x < 0 || y < 0 || x >= R || y >= C || seen[x][y] || day[x][y] > limit) continue;
            seen[x][y] = 1, qx[tail] = x, qy[tail++] = y;
        }
    return seen[lx[1]][ly[1]];
}
int main() {
    int head = 0, tail = 0, low = 0, high = 3000;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < C; j++) {
            if (map[i][j] == 'L') lx[n] = i, ly[n++] = j;
            if (map[i][j] == 'X') day[i][j] = -1;
            else qx[tail] = i, qy[tail++] = j;
        }
    }
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int x = qx[head] + dx[d], y = qy[head] + dy[d];
            if (x < 0 || y < 0 || x >= R || y >= C || day[x][y] >= 0) continue;
            day[x][y] = day[qx[head]][qy[head]] + 1, qx[tail] = x, qy[tail++] = y;
        }
    while (low < high) {
        int middle = (low + high) / 2;
        if (meet(middle)) high = middle;
        else low = middle + 1;
    }
    printf("%d\n", low);
}
