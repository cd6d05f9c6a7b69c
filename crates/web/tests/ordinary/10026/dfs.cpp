#include <iostream>
#include <cstring>
using namespace std;

int N;
char map[101][101];
bool visited[101][101];
int dx[] = {0, 0, -1, 1};
int dy[] = {-1, 1, 0, 0};

void dfs(int x, int y) {
    visited[x][y] = true;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
        if (!visited[nx][ny] && map[nx][ny] == map[x][y]) dfs(nx, ny);
    }
}

int solve() {
    int cnt = 0;
    memset(visited, false, sizeof(visited));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (!visited[i][j]) {
                dfs(i, j);
                cnt++;
            }
    return cnt;
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++) cin >> map[i];
    cout << solve() << " ";
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (map[i][j] == 'G') map[i][j] = 'R';
    cout << solve() << endl;
    return 0;
}
