#include <cstdio>
#include <queue>
#include <algorithm>
using namespace std;

char s[100][101];
int dist[100][100], n, m;

int readInt() { int x; scanf("%d", &x); return x; }

int main() {
    n = readInt();
    m = readInt();
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    queue<int> q;
    q.push(0);
    dist[0][0] = 1;
    for (; q.size(); q.pop()) {
        int r = q.front() / m, c = q.front() % m;
        int R[] = {r - 1, r + 1, r, r}, C[] = {c, c, c - 1, c + 1};
        for (int k = 0; k < 4; k++) {
            if (min(R[k], C[k]) < 0 || R[k] >= n || C[k] >= m) continue;
            if (s[R[k]][C[k]] != '1' || dist[R[k]][C[k]]) continue;
            dist[R[k]][C[k]] = dist[r][c] + 1;
            q.push(R[k] * m + C[k]);
        }
    }
    printf("%d\n", dist[n - 1][m - 1]);
}
