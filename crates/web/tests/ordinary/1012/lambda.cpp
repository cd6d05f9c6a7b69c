#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int t;
    cin >> t;
    while (t--) {
        int m, n, k;
        cin >> m >> n >> k;
        vector<vector<int>> farm(n, vector<int>(m));
        for (int i = 0; i < k; i++) {
            int x, y;
            cin >> x >> y;
            farm[y][x] = 1;
        }
        function<void(int, int)> dfs = [&](int y, int x) {
            if (y < 0 || x < 0 || y >= n || x >= m || !farm[y][x]) return;
            farm[y][x] = 0;
            dfs(y + 1, x);
            dfs(y - 1, x);
            dfs(y, x + 1);
            dfs(y, x - 1);
        };
        int ans = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (farm[y][x]) ans++, dfs(y, x);
        cout << ans << '\n';
    }
}
