#include <bits/stdc++.h>
using namespace std;

int N, M, h[101][101], lose[101][101];
bool chk[101][101];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

void dfs(int y, int x) {
    chk[y][x] = true;
    lose[y][x] = 0;
    for (int k = 0; k < 4; k++) {
        int ny = y + dy[k], nx = x + dx[k];
        if (h[ny][nx] <= 0) lose[y][x]++;
        else if (!chk[ny][nx]) dfs(ny, nx);
    }
}

int main() {
    ios_base::sync_with_stdio(false);
    cin >> N >> M;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> h[i][j];
    int ans = 0, pieces;
    while (true) {
        pieces = 0;
        memset(chk, 0, sizeof chk);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (h[i][j] > 0 && !chk[i][j]) dfs(i, j), pieces++;
        if (pieces != 1) break;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) h[i][j] -= lose[i][j];
        ans++;
    }
    cout << (pieces ? ans : 0) << endl;
}
