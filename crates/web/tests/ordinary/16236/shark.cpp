#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
#include <algorithm>
using namespace std;

int n, sea[20][20];
int dy[4] = {-1, 0, 0, 1}, dx[4] = {0, -1, 1, 0};

int main() {
    cin >> n;
    int sy, sx;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) {
                sy = i;
                sx = j;
                sea[i][j] = 0;
            }
        }
    int size = 2, eaten = 0, time = 0;
    while (true) {
        vector<vector<int>> dist(n, vector<int>(n, -1));
        vector<tuple<int, int, int>> fish;
        queue<pair<int, int>> q;
        q.push({sy, sx});
        dist[sy][sx] = 0;
        while (!q.empty()) {
            int y = q.front().first, x = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                if (dist[ny][nx] != -1 || sea[ny][nx] > size) continue;
                dist[ny][nx] = dist[y][x] + 1;
                q.push({ny, nx});
                if (sea[ny][nx] != 0 && sea[ny][nx] < size) fish.push_back({dist[ny][nx], ny, nx});
            }
        }
        if (fish.empty()) break;
        sort(fish.begin(), fish.end());
        time += get<0>(fish[0]);
        sy = get<1>(fish[0]);
        sx = get<2>(fish[0]);
        sea[sy][sx] = 0;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    cout << time;
}
