// Air enters each cell once. Cheese melts in the hour of its second contact with air.
#include <iostream>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<int> cheese(rows * cols), contacts(rows * cols), air = {0};
    for (int& cell : cheese) std::cin >> cell;
    contacts[0] = 1;

    for (int hour = 0;; ++hour) {
        std::vector<int> melting;
        for (std::size_t i = 0; i < air.size(); ++i) {
            // A step past a row's end lands on the border of the next row, which is air anyway.
            for (int step : {-cols, -1, 1, cols}) {
                int side = air[i] + step;
                if (side < 0 || side >= rows * cols) continue;
                ++contacts[side];
                if (!cheese[side] && contacts[side] == 1) air.push_back(side);
                if (cheese[side] && contacts[side] == 2) melting.push_back(side);
            }
        }
        if (melting.empty()) {
            std::cout << hour << '\n';
            return 0;
        }
        air.swap(melting);
    }
}
