// Swan Lake, with a mistake for `meltgrid stress` to find.
#include <iostream>
#include <string>
#include <vector>

static std::vector<std::string> lake;

static bool is_water(int row, int col) {
    return row >= 0 && row < int(lake.size()) && col >= 0 && col < int(lake[0].size()) && lake[row][col] != 'X';
}

static int swans_from(std::vector<std::string>& unseen, int row, int col) {
    if (!is_water(row, col) || unseen[row][col] == 'X') return 0;
    int swans = unseen[row][col] == 'L';
    unseen[row][col] = 'X';
    for (int down = -1; down <= 1; ++down)
        for (int right = -1; right <= 1; ++right) swans += swans_from(unseen, row + down, col + right);
    return swans;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    lake.resize(rows);
    for (std::string& row : lake) std::cin >> row;

    for (int day = 0;; ++day) {
        std::vector<std::string> unseen = lake, tomorrow = lake;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (swans_from(unseen, row, col) == 2) {
                    std::cout << day << '\n';
                    return 0;
                }
                bool wet = is_water(row - 1, col) || is_water(row + 1, col) || is_water(row, col - 1) || is_water(row, col + 1);
                if (lake[row][col] == 'X' && wet) tomorrow[row][col] = '.';
            }
        }
        lake = tomorrow;
    }
}
