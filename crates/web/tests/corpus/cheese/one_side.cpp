#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m, left = 0;
    cin >> n >> m;
    vector<vector<int>> board(n, vector<int>(m));
    for (auto& row : board)
        for (int& cell : row) cin >> cell, left += cell;
    int time = 0;
    for (; left > 0; time++) {
        int touch[n][m] = {}, seen[n][m] = {};
        queue<pair<int, int>> q;
        q.push({0, 0});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + "2101"[d] - '1', nc = c + "1210"[d] - '1';
                if (nr < 0 || nc < 0 || nr >= n || nc >= m || seen[nr][nc]) continue;
                if (board[nr][nc]) touch[nr][nc]++;
                else seen[nr][nc] = 1, q.push({nr, nc});
            }
        }
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (touch[r][c] >= 1) board[r][c] = 0, left--;
    }
    cout << (long long)time;
}
