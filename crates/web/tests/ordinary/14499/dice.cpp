#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    vector<vector<int>> board(n, vector<int>(m));
    for (auto &row : board)
        for (auto &v : row) cin >> v;
    int dx[5] = {0, 0, 0, -1, 1}, dy[5] = {0, 1, -1, 0, 0};
    int top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
    while (k--) {
        int d;
        cin >> d;
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        x = nx;
        y = ny;
        int t = top;
        if (d == 1) top = west, west = bottom, bottom = east, east = t;
        else if (d == 2) top = east, east = bottom, bottom = west, west = t;
        else if (d == 3) top = south, south = bottom, bottom = north, north = t;
        else top = north, north = bottom, bottom = south, south = t;
        if (board[x][y] == 0) board[x][y] = bottom;
        else {
            bottom = board[x][y];
            board[x][y] = 0;
        }
        cout << top << "\n";
    }
}
