#include <iostream>
#include <string>
using namespace std;

int R, C, answer;
string board[20];
bool used[26];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

void go(int r, int c, int depth) {
    if (depth > answer) answer = depth;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
        int letter = board[nr][nc] - 'A';
        if (used[letter]) continue;
        used[letter] = true;
        go(nr, nc, depth + 1);
        used[letter] = false;
    }
}

int main() {
    cin >> R >> C;
    for (int i = 0; i < R; i++) cin >> board[i];
    used[board[0][0] - 'A'] = true;
    go(0, 0, 1);
    cout << answer << '\n';
}
