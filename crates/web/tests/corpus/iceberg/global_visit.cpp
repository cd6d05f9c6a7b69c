#include <bits/stdc++.h>
using namespace std;

int N, M, h[305][305], lose[305][305];
bool visit[305][305];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

void bfs(int y, int x) {
    queue<pair<int, int> > q;
    visit[y][x] = true;
    for (q.push(make_pair(y, x)); !q.empty(); q.pop()) {
        tie(y, x) = q.front();
        lose[y][x] = 0;
        for (int k = 0; k < 4; k++) {
            int ny = y + dy[k], nx = x + dx[k];
            if (h[ny][nx] <= 0) lose[y][x]++;
            else if (!visit[ny][nx]) visit[ny][nx] = true, q.push(make_pair(ny, nx));
        }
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
        memset(visit, 0, sizeof visit);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (h[i][j] > 0 && !visit[i][j]) bfs(i, j), pieces++;
        if (pieces != 1) break;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) h[i][j] -= lose[i][j];
        ans++;
    }
    cout << (pieces ? ans : 0) << endl;
}
