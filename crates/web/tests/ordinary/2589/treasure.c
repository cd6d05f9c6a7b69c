#include <stdio.h>
#include <string.h>

typedef struct { int y, x; } Point;
char map[51][51];
int dist[51][51];
Point queue[2600];
int h, w;
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};

int bfs(int y, int x) {
    int front = 0, rear = 0, far = 0;
    memset(dist, 0, sizeof(dist));
    queue[rear].y = y;
    queue[rear++].x = x;
    while (front < rear) {
        Point p = queue[front++];
        for (int i = 0; i < 4; i++) {
            int ny = p.y + dy[i], nx = p.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
            if (map[ny][nx] == 'W' || dist[ny][nx]) continue;
            dist[ny][nx] = dist[p.y][p.x] + 1;
            if (dist[ny][nx] > far) far = dist[ny][nx];
            queue[rear].y = ny;
            queue[rear++].x = nx;
        }
    }
    return far;
}

int main() {
    int answer = 0;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) scanf("%s", map[i]);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            if (map[i][j] == 'L') {
                int d = bfs(i, j);
                if (d > answer) answer = d;
            }
    printf("%d", answer);
    return 0;
}
