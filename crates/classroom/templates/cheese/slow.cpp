// Right but too slow: floods the outside air afresh for every side of every cell of cheese.
#include <algorithm>
#include <iostream>
#include <vector>

static int rows, cols;
static std::vector<int> cheese;

static bool is_air(int cell) {
    std::vector<int> air = {0};
    std::vector<char> seen(cheese.size());
    for (std::size_t i = 0; i < air.size(); ++i) {
        for (int step : {-cols, -1, 1, cols}) {
            int side = air[i] + step;
            if (side < 0 || side >= rows * cols || cheese[side] || seen[side]) continue;
            seen[side] = true;
            air.push_back(side);
        }
    }
    return seen[cell];
}

int main() {
    std::cin >> rows >> cols;
    cheese.resize(rows * cols);
    for (int& cell : cheese) std::cin >> cell;

    int hour = 0;
    for (; std::count(cheese.begin(), cheese.end(), 1) > 0; ++hour) {
        std::vector<int> later = cheese;
        for (int cell = 0; cell < rows * cols; ++cell) {
            if (!cheese[cell]) continue;
            int sides = 0;
            for (int step : {-cols, -1, 1, cols}) sides += is_air(cell + step);
            later[cell] = sides < 2;
        }
        cheese = later;
    }
    std::cout << hour << '\n';
}
