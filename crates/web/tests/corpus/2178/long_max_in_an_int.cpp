#include <climits>
#include <iostream>
#include <queue>
using namespace std;

const int INF = LONG_MAX;
int n, m, steps[100][100], dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
char maze[100][100];

int main() {
    cin >> n >> m;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) cin >> maze[y][x], steps[y][x] = INF;
    queue<pair<int, int>> q;
    q.push({0, 0});
    steps[0][0] = 1;
    for (; !q.empty(); q.pop()) {
        auto [y, x] = q.front();
        for (int d = 0; d < 4; d++) {
            int r = y + dy[d], c = x + dx[d];
            if (r < 0 || c < 0 || r >= n || c >= m || maze[r][c] == '0') continue;
            if (steps[r][c] <= steps[y][x] + 1) continue;
            steps[r][c] = steps[y][x] + 1;
            q.push({r, c});
        }
    }
    cout << steps[n - 1][m - 1];
}
