#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int N, area[100][100];
bool visited[100][100];
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

void bfs(int sy, int sx, int rain) {
    queue<pair<int, int>> q;
    q.push({sy, sx});
    visited[sy][sx] = true;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || ny >= N || nx < 0 || nx >= N) continue;
            if (visited[ny][nx] || area[ny][nx] <= rain) continue;
            visited[ny][nx] = true;
            q.push({ny, nx});
        }
    }
}

long long safe(int rain) {
    memset(visited, false, sizeof(visited));
    int cnt = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (!visited[i][j] && area[i][j] > rain) {
                bfs(i, j, rain);
                cnt++;
            }
    return cnt;
}

int64_t ans;

int main() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> area[i][j];
    for (int rain = 0; rain <= 100; rain++) ans = max(ans, safe(rain));
    cout << ans << '\n';
}
