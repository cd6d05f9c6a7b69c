#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int R, C, dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
    cin >> R >> C;
    vector<string> lake(R);
    vector<pair<int, int>> swans;
    for (int i = 0; i < R; i++) {
        cin >> lake[i];
        for (int j = 0; j < C; j++) if (lake[i][j] == 'L') swans.push_back({i, j});
    }
    for (int day = 0;; day++) {
        vector<vector<bool>> seen(R, vector<bool>(C));
        queue<pair<int, int>> q;
        q.push(swans[0]);
        while (!q.empty()) {
            auto [x, y] = q.front(); q.pop();
            if (make_pair(x, y) == swans[1]) { cout << day; return 0; }
            for (int d = 0; d < 4; d++) {
                int a = x + dx[d], b = y + dy[d];
                if (a >= 0 && b >= 0 && a < R && b < C && !seen[a][b] && lake[a][b] != 'X') seen[a][b] = true, q.push({a, b});
            }
        }
        auto next = lake;
        for (int x = 0; x < R; x++) for (int y = 0; y < C; y++) for (int d = 0; d < 4 && lake[x][y] == 'X'; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a >= 0 && b >= 0 && a < R && b < C && lake[a][b] != 'X') next[x][y] = '.';
        }
        lake = next;
    }
}
