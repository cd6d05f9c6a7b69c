#include <iostream>
#include <queue>
#include <algorithm>
using namespace std;

int n, m, lab[8][8], tmp[8][8], ans;
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

void spread() {
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            tmp[i][j] = lab[i][j];
            if (lab[i][j] == 2) q.push(make_pair(i, j));
        }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (0 <= nx && nx < n && 0 <= ny && ny < m && tmp[nx][ny] == 0) {
                tmp[nx][ny] = 2;
                q.push(make_pair(nx, ny));
            }
        }
    }
    int safe = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) safe += tmp[i][j] == 0;
    ans = max(ans, safe);
}

void wall(int cnt) {
    if (cnt == 3) {
        spread();
        return;
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (lab[i][j] == 0) {
                lab[i][j] = 1;
                wall(cnt + 1);
                lab[i][j] = 0;
            }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> lab[i][j];
    wall(0);
    cout << ans << '\n';
}
