// Checks that an answer file is one number on one line. Exit status 42 means valid, and 43 invalid.
#include <iostream>
#include <iterator>
#include <string>

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const auto digits = text.find_first_not_of("0123456789");
    const bool plain_number = digits >= 1 && digits <= 9 && (digits == 1 || text[0] != '0');
    if (plain_number && text.substr(digits) == "\n") return 42;
    std::cerr << "expected a number without leading zeros, then a line feed\n";
    return 43;
}
