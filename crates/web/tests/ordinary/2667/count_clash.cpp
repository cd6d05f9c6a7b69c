#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int n, count;
string town[25];

void dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= n || town[x][y] != '1') return;
    town[x][y] = '0';
    count++;
    dfs(x + 1, y);
    dfs(x - 1, y);
    dfs(x, y + 1);
    dfs(x, y - 1);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> town[i];
    vector<int> v;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (town[i][j] == '1') {
                count = 0;
                dfs(i, j);
                v.push_back(count);
            }
    sort(v.begin(), v.end());
    cout << v.size() << '\n';
    for (int x : v) cout << x << '\n';
}
