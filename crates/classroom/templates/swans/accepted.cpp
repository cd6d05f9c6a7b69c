// Melts only the shore, and resumes each day's search at the ice that blocked the last one.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    const int width = cols + 2;
    std::string lake(width, '#');
    for (std::string row; rows-- > 0 && std::cin >> row;) lake += '#' + row + '#';
    lake += std::string(width, '#');

    std::vector<int> shore;
    for (std::size_t cell = 0; cell < lake.size(); ++cell)
        if (lake[cell] == '.' || lake[cell] == 'L') shore.push_back(cell);

    const std::vector<int> moves = {-width, -1, 1, width};
    const int start = lake.find('L'), goal = lake.rfind('L');
    std::vector<char> queued(lake.size());
    std::vector<int> today = {start};
    queued[start] = true;
    for (int day = 0;; ++day) {
        std::vector<int> tomorrow, melted;
        for (std::size_t i = 0; i < today.size(); ++i) {
            for (int move : moves) {
                int next = today[i] + move;
                if (lake[next] == '#' || queued[next]) continue;
                queued[next] = true;
                (lake[next] == 'X' ? tomorrow : today).push_back(next);
            }
        }
        if (queued[goal]) {
            std::cout << day << '\n';
            return 0;
        }
        for (int cell : shore) {
            for (int side : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (lake[side] != 'X') continue;
                lake[side] = '.';
                melted.push_back(side);
            }
        }
        today.swap(tomorrow);
        shore.swap(melted);
    }
}
