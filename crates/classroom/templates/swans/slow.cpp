// Right but too slow: searches from the swan again, and scans the whole lake, every day.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    const int width = cols + 2;
    std::string lake(width, '#');
    for (std::string row; rows-- > 0 && std::cin >> row;) lake += '#' + row + '#';
    lake += std::string(width, '#');
    auto is_water = [&](int cell) { return lake[cell] == '.' || lake[cell] == 'L'; };

    for (int day = 0;; ++day) {
        std::vector<int> reached = {static_cast<int>(lake.find('L'))};
        std::vector<char> seen(lake.size());
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (int step : {-width, -1, 1, width}) {
                int side = reached[i] + step;
                if (!is_water(side) || seen[side]) continue;
                seen[side] = true;
                reached.push_back(side);
            }
        }
        if (seen[lake.rfind('L')]) {
            std::cout << day << '\n';
            return 0;
        }
        std::string tomorrow = lake;
        for (std::size_t cell = 0; cell < lake.size(); ++cell)
            for (int step : {-width, -1, 1, width})
                if (lake[cell] == 'X' && is_water(cell + step)) tomorrow[cell] = '.';
        lake = tomorrow;
    }
}
