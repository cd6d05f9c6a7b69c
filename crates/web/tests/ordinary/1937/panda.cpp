#include <iostream>
#include <algorithm>
using namespace std;

int n;
int forest[500][500], dp[500][500];
int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

int dfs(int y, int x) {
    if (dp[y][x]) return dp[y][x];
    dp[y][x] = 1;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
        if (forest[ny][nx] > forest[y][x]) dp[y][x] = max(dp[y][x], dfs(ny, nx) + 1);
    }
    return dp[y][x];
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> forest[i][j];
    int ans = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) ans = max(ans, dfs(i, j));
    cout << ans;
    return 0;
}
