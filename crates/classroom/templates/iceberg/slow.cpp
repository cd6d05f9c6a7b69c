// Right but too slow: every year, searches from every cell to see whether it reaches all the ice.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<int> height(rows * cols);
    for (int& cell : height) std::cin >> cell;

    for (int year = 0;; ++year) {
        const std::size_t ice = height.size() - std::count(height.begin(), height.end(), 0);
        std::vector<int> next_year = height;
        bool split = false;
        for (int start = 0; start < rows * cols && !split; ++start) {
            if (height[start] == 0) continue;
            std::vector<int> reached = {start};
            std::vector<char> seen(height.size());
            seen[start] = true;
            for (std::size_t i = 0; i < reached.size(); ++i) {
                for (int step : {-cols, -1, 1, cols}) {
                    int side = reached[i] + step;
                    if (height[side] == 0 || seen[side]) continue;
                    seen[side] = true;
                    reached.push_back(side);
                }
            }
            split = reached.size() < ice;
            for (int step : {-cols, -1, 1, cols})
                if (height[start + step] == 0 && next_year[start] > 0) --next_year[start];
        }
        if (split || ice == 0) {
            std::cout << (split ? year : 0) << '\n';
            return 0;
        }
        height = next_year;
    }
}
