// Makes `sync_with_stdio(false)` do what it does in GCC's library, where this one ignores it: `cin` and `cout`
// each get a buffer of their own. That is faster, and it goes wrong in the same way beside `scanf` and `printf`.

#include <unistd.h>

#include <climits>
#include <iostream>

// Tells the page that the next read or write is not one of C's.
extern "C" __attribute__((import_module("page"), import_name("unsynced"))) void page_unsynced();

namespace {

constexpr int BUFFER_BYTES = 8191;

class Input : public std::streambuf {
    char buffer[BUFFER_BYTES];

    int_type underflow() override {
        page_unsynced();
        const ssize_t count = read(STDIN_FILENO, buffer, BUFFER_BYTES);
        if (count <= 0) return traits_type::eof();
        setg(buffer, buffer, buffer + count);
        return traits_type::to_int_type(buffer[0]);
    }
};

class Output : public std::streambuf {
    char buffer[BUFFER_BYTES];

    int sync() override {
        if (pptr() > pbase()) {
            page_unsynced();
            if (write(STDOUT_FILENO, pbase(), pptr() - pbase()) < 0) return -1;
        }
        setp(buffer, buffer + BUFFER_BYTES);
        return 0;
    }

    int_type overflow(int_type next) override {
        if (sync() != 0) return traits_type::eof();
        return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
    }
};

}  // namespace

// The linker sends the program's calls here. The buffers are never freed, since `cout` is flushed at the very end.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wants_sync) {
    static bool is_in_sync = true;
    const bool was_in_sync = is_in_sync;
    if (is_in_sync && !wants_sync) {
        is_in_sync = false;
        std::cin.rdbuf(new Input);
        std::cout.rdbuf(new Output);
    }
    return was_in_sync;
}

#define READ_INT "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi"
std::istream& read_slowly(std::istream&, int&) asm("__real_" READ_INT);
std::istream& read_quickly(std::istream&, int&) asm("__wrap_" READ_INT);

// The linker also sends `cin >> number` here. This library's own is so slow that it
// alone would use up the time limit on a million cells.
std::istream& read_quickly(std::istream& in, int& number) {
    const auto usual = std::ios::dec | std::ios::skipws;
    const auto flags = in.flags() & (std::ios::basefield | std::ios::skipws);
    if (!in.good() || flags != usual) return read_slowly(in, number);
    if (in.tie()) in.tie()->flush();

    std::streambuf& source = *in.rdbuf();
    int next = source.sgetc();
    while (next == ' ' || (next >= '\t' && next <= '\r')) next = source.snextc();
    if (next == EOF) {
        in.setstate(std::ios::eofbit | std::ios::failbit);
        return in;
    }
    const bool is_negative = next == '-';
    if (is_negative || next == '+') next = source.snextc();
    const bool has_digits = next >= '0' && next <= '9';
    long long value = 0;
    for (; next >= '0' && next <= '9'; next = source.snextc()) {
        if (value <= UINT_MAX) value = 10 * value + (next - '0');
    }
    if (is_negative) value = -value;
    number = value < INT_MIN ? INT_MIN : value > INT_MAX ? INT_MAX : value;
    if (next == EOF) in.setstate(std::ios::eofbit);
    if (!has_digits || number != value) in.setstate(std::ios::failbit);
    return in;
}
