#include <iostream>
#include <vector>
#include <queue>
#include <cstring>
#include <cmath>
using namespace std;

int N, L, R;
int A[50][50];
bool visited[50][50];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

bool bfs(int sx, int sy) {
    queue<pair<int, int>> q;
    vector<pair<int, int>> group;
    q.push({sx, sy});
    visited[sx][sy] = true;
    int sum = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        group.push_back({x, y});
        sum += A[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N || visited[nx][ny]) continue;
            int diff = abs(A[nx][ny] - A[x][y]);
            if (diff >= L && diff < R) {
                visited[nx][ny] = true;
                q.push({nx, ny});
            }
        }
    }
    for (auto p : group) A[p.first][p.second] = sum / group.size();
    return group.size() > 1;
}

int main() {
    cin >> N >> L >> R;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> A[i][j];
    int days = 0;
    while (true) {
        memset(visited, 0, sizeof(visited));
        bool moved = false;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (!visited[i][j] && bfs(i, j)) moved = true;
        if (!moved) break;
        days++;
    }
    cout << days << endl;
}
