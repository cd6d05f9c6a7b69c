#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int select;
int n, dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
string town[25];

int bfs(int row, int col) {
    queue<pair<int, int>> q;
    q.push({row, col});
    town[row][col] = '0';
    int houses = 0;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        houses++;
        select++;
        for (int d = 0; d < 4; d++) {
            int r = y + dy[d], c = x + dx[d];
            if (r < 0 || c < 0 || r >= n || c >= n || town[r][c] == '0') continue;
            town[r][c] = '0';
            q.push({r, c});
        }
    }
    return houses;
}

int main() {
    cin >> n;
    for (int y = 0; y < n; y++) cin >> town[y];
    vector<int> sizes;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (town[y][x] == '1') sizes.push_back(bfs(y, x));
    sort(sizes.begin(), sizes.end());
    cout << sizes.size() << '\n';
    for (int size : sizes) cout << size << '\n';
}
