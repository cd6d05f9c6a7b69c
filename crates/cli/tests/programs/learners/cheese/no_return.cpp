#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int N, M, a[100][100], dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
bool any;
int melt() {
    vector<vector<int>> touched(N, vector<int>(M));
    queue<pair<int, int>> q;
    q.push({0, 0});
    while (!q.empty()) {
        auto [x, y] = q.front(); q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
            if (touched[nx][ny]++ == 0 && a[nx][ny] == 0 && nx + ny > 0) q.push({nx, ny});
        }
    }
    any = false;
    for (int x = 0; x < N; x++)
        for (int y = 0; y < M; y++)
            if (a[x][y] && touched[x][y] >= 2) a[x][y] = 0, any = true;
}
int main() {
    cin >> N >> M;
    for (int x = 0; x < N; x++)
        for (int y = 0; y < M; y++) cin >> a[x][y];
    int hours = 0;
    while (melt(), any) hours++;
    cout << hours << endl;
}
