#include <cstdio>
#include <queue>
using namespace std;

int m, n, room[100][100], broken[100][100];
bool seen[100][100];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &room[i][j]);
    queue<pair<int, int> > q;
    q.push(make_pair(0, 0));
    seen[0][0] = true;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m || seen[nx][ny]) continue;
            seen[nx][ny] = true;
            broken[nx][ny] = broken[x][y] + room[nx][ny];
            q.push(make_pair(nx, ny));
        }
    }
    printf("%d\n", broken[n - 1][m - 1]);
}
