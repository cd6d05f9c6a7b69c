// Checks an input for @TITLE@, to the byte. Exit status 42 means valid, and 43 invalid.
#include <cstdio>
#include <cstdlib>
#include <vector>

static int line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, rule);
    std::exit(43);
}

static void expect(int wanted, const char* name) {
    require(std::getchar() == wanted, name);
    if (wanted == '\n') ++line;
}

static int number(int low, int high) {
    int value = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9') {
        require(digits++ == 0 || value > 0, "no leading zero");
        value = value * 10 + (next - '0');
        require(value <= high, "a smaller number");
    }
    std::ungetc(next, stdin);
    require(digits > 0, "a number");
    require(value >= low, "a larger number");
    return value;
}

// Rows of numbers inside a border of zeros, in reading order.
inline std::vector<int> bordered_numbers(int rows, int cols, int highest) {
    std::vector<int> cells;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            cells.push_back(number(0, highest));
            bool inside = row > 0 && col > 0 && row + 1 < rows && col + 1 < cols;
            require(inside || cells.back() == 0, "a border of zeros");
            if (col + 1 < cols) expect(' ', "one space");
        }
        expect('\n', "a line feed");
    }
    return cells;
}

@RULES@

int main() {
    int rows = number(@MIN_SIDE@, @MAX_SIDE@);
    expect(' ', "one space");
    int cols = number(@MIN_SIDE@, @MAX_SIDE@);
    expect('\n', "a line feed");
    check_rows(rows, cols);
    expect(EOF, "the end of the input");
    return 42;
}
