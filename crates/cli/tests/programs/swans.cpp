// Swan Lake as people write it. The tests define MISTAKE to plant one fault.
#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

static bool has(const char* mistake) { return string(MISTAKE) == mistake; }

static int R, C;
static char lake[1501][1502];
static const int dr[] = {0, 0, 1, -1, 1, 1, -1, -1}, dc[] = {1, -1, 0, 0, 1, -1, 1, -1};
static bool inside(int r, int c) { return r >= 0 && c >= 0 && r < R && c < C; }

// The least ice on any path, which is 0 once the swans have met.
static int ice_between(Cell from, Cell to) {
    vector<vector<int>> ice(R, vector<int>(C, 1 << 30));
    ice[from.first][from.second] = 0;
    for (deque<Cell> queue = {from}; !queue.empty();) {
        auto [r, c] = queue.front();
        queue.pop_front();
        for (int d = 0; d < (has("joins-diagonally") ? 8 : 4); ++d) {
            int y = r + dr[d], x = c + dc[d];
            if (!inside(y, x) || ice[y][x] <= ice[r][c] + (lake[y][x] == 'X')) continue;
            ice[y][x] = ice[r][c] + (lake[y][x] == 'X');
            lake[y][x] == 'X' ? queue.push_back({y, x}) : queue.push_front({y, x});
        }
    }
    return ice[to.first][to.second];
}

static void melt() {
    vector<Cell> melted;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c)
            for (int d = 0; d < 4 && lake[r][c] == 'X'; ++d) {
                char side = inside(r + dr[d], c + dc[d]) ? lake[r + dr[d]][c + dc[d]] : 'X';
                if (side == 'X' || (side == 'L' && has("swans-melt-nothing"))) continue;
                melted.push_back({r, c});
                if (has("melts-in-place")) lake[r][c] = '.';
            }
    for (auto [r, c] : melted) lake[r][c] = '.';
}

int main() {
    vector<Cell> swans;
    if (scanf("%d %d", &R, &C) != 2) return 1;
    for (int r = 0; r < R && scanf("%s", lake[r]) == 1; ++r)
        for (int c = 0; c < C; ++c)
            if (lake[r][c] == 'L') swans.push_back({r, c});

    int day = 0;
    if (has("halves-the-ice")) {
        day = (ice_between(swans[0], swans[1]) + 1) / 2;
    } else {
        if (has("melts-before-checking")) melt(), ++day;
        while (ice_between(swans[0], swans[1]) > 0) melt(), ++day;
    }
    printf("%d", has("narrow-counter") ? static_cast<unsigned char>(day) : day);
}
