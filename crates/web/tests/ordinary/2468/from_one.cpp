#include <iostream>
#include <algorithm>
#include <cstring>
#define MAX 101
using namespace std;

int n, arr[MAX][MAX];
bool check[MAX][MAX];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

void dfs(int x, int y, int h) {
    check[x][y] = true;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx >= 0 && ny >= 0 && nx < n && ny < n && !check[nx][ny] && arr[nx][ny] > h) dfs(nx, ny, h);
    }
}

int main() {
    cin >> n;
    long top = 0, ans = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> arr[i][j];
            if (arr[i][j] > top) top = arr[i][j];
        }
    for (int h = 1; h <= top; h++) {
        memset(check, 0, sizeof(check));
        long cnt = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (!check[i][j] && arr[i][j] > h) dfs(i, j, h), cnt++;
        ans = max(ans, cnt);
    }
    cout << ans;
}
