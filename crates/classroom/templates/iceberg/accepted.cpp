// Keeps a list of the ice that is left, so that a year costs nothing for the sea.
#include <algorithm>
#include <iostream>
#include <vector>

static int cols;
static std::vector<int> height;

static int pieces(const std::vector<int>& ice) {
    std::vector<char> seen(height.size());
    std::vector<int> stack;
    int count = 0;
    for (int start : ice) {
        if (seen[start]) continue;
        ++count;
        seen[start] = true;
        for (stack = {start}; !stack.empty();) {
            int cell = stack.back();
            stack.pop_back();
            for (int step : {-cols, -1, 1, cols}) {
                if (height[cell + step] == 0 || seen[cell + step]) continue;
                seen[cell + step] = true;
                stack.push_back(cell + step);
            }
        }
    }
    return count;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows;
    std::cin >> rows >> cols;
    height.resize(rows * cols);
    std::vector<int> ice;
    for (int cell = 0; cell < rows * cols; ++cell) {
        std::cin >> height[cell];
        if (height[cell] > 0) ice.push_back(cell);
    }

    int year = 0;
    for (; pieces(ice) == 1; ++year) {
        std::vector<int> losses, left;
        for (int cell : ice) {
            int loss = 0;
            for (int step : {-cols, -1, 1, cols}) loss += height[cell + step] == 0;
            losses.push_back(loss);
        }
        for (std::size_t i = 0; i < ice.size(); ++i) {
            height[ice[i]] = std::max(0, height[ice[i]] - losses[i]);
            if (height[ice[i]] > 0) left.push_back(ice[i]);
        }
        ice.swap(left);
    }
    std::cout << (ice.empty() ? 0 : year) << '\n';
}
