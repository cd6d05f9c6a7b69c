#include <bits/stdc++.h>
using namespace std;

int r, c;
string maze[1000];
int fire[1000][1000], man[1000][1000];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    cin >> r >> c;
    queue<pair<int, int>> f, j;
    for (int x = 0; x < r; x++) {
        cin >> maze[x];
        for (int y = 0; y < c; y++) {
            fire[x][y] = man[x][y] = -1;
            if (maze[x][y] == 'F') f.push({x, y}), fire[x][y] = 0;
            if (maze[x][y] == 'J') j.push({x, y}), man[x][y] = 0;
        }
    }
    while (f.size()) {
        auto [x, y] = f.front();
        f.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= r || ny >= c || maze[nx][ny] == '#' || fire[nx][ny] >= 0) continue;
            fire[nx][ny] = fire[x][y] + 1;
            f.push({nx, ny});
        }
    }
    while (j.size()) {
        auto [x, y] = j.front();
        j.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= r || ny >= c) {
                cout << man[x][y] + 1;
                return 0;
            }
            if (maze[nx][ny] == '#' || man[nx][ny] >= 0 || fire[nx][ny] <= man[x][y] + 1) continue;
            man[nx][ny] = man[x][y] + 1;
            j.push({nx, ny});
        }
    }
    cout << "IMPOSSIBLE";
}
