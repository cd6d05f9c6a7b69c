#include <iostream>
#include <cstring>
using namespace std;

int w, h;
int land[50][50];
bool visited[50][50];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

void dfs(int x, int y) {
    visited[x][y] = true;
    for (int i = 0; i < 8; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (land[nx][ny] == 1 && !visited[nx][ny] && nx >= 0 && ny >= 0 && nx < h && ny < w) dfs(nx, ny);
    }
}

int main() {
    while (cin >> w >> h && w) {
        memset(visited, 0, sizeof(visited));
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) cin >> land[i][j];
        int cnt = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (land[i][j] && !visited[i][j]) {
                    dfs(i, j);
                    cnt++;
                }
        cout << cnt << "\n";
    }
}
