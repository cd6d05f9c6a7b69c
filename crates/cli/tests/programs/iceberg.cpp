// Iceberg as people write it. The tests define MISTAKE to plant one fault.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

#define HAS(mistake) (__builtin_strcmp(MISTAKE, mistake) == 0)

static int R, C;
static Grid height;
static const int dr[] = {0, 0, 1, -1, 1, 1, -1, -1}, dc[] = {1, -1, 0, 0, 1, -1, 1, -1};

static void mark(Grid& seen, int r, int c, bool ice, int directions) {
    if (r < 0 || c < 0 || r >= R || c >= C || seen[r][c] || (height[r][c] > 0) != ice) return;
    seen[r][c] = 1;
    for (int d = 0; d < directions; ++d) mark(seen, r + dr[d], c + dc[d], ice, directions);
}

static int pieces() {
    Grid seen(R, vector<int>(C));
    int count = 0;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c)
            if (height[r][c] > 0 && !seen[r][c]) ++count, mark(seen, r, c, true, HAS("joins-diagonally") ? 8 : 4);
    return count;
}

static void melt() {
    Grid before = height, outer(R, vector<int>(C, !HAS("lakes-melt-nothing")));
    mark(outer, 0, 0, false, 4);
    const Grid& seen = HAS("melts-in-place") ? height : before;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c) {
            if (height[r][c] <= 0) continue;
            int wet = 0;
            for (int d = 0; d < 4; ++d) wet += seen[r + dr[d]][c + dc[d]] == 0 && outer[r + dr[d]][c + dc[d]];
            height[r][c] -= HAS("one-per-year") ? wet > 0 : wet;
            if (!HAS("negative-is-not-sea")) height[r][c] = max(height[r][c], 0);
        }
}

int main() {
    cin >> R >> C;
    height.assign(R, vector<int>(C));
    for (auto& row : height)
        for (int& cell : row) cin >> cell;

    for (int year = 0;; ++year, melt()) {
        int count = HAS("caps-the-years") && year > 200 ? 0 : pieces();
        if (HAS("exactly-two") ? count == 2 : count >= 2) return cout << year << endl, 0;
        if (count == 0 && !HAS("never-stops")) return cout << (HAS("prints-melt-year") ? year : 0) << endl, 0;
    }
}
