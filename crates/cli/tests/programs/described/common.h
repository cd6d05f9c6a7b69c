// Each program here is right, unless MISTAKE is defined as the name of one of its mistakes.
#include <cstdio>
#include <cstring>

#ifndef MISTAKE
#define MISTAKE "none"
#endif
#define HAS(name) (__builtin_strcmp(MISTAKE, name) == 0)

static const int DR[] = {0, 1, 0, -1, 1, 1, -1, -1}, DC[] = {1, 0, -1, 0, 1, -1, 1, -1};
static int rows, cols;

struct Visit { int r, c, time, extra; };
static Visit queue[2000002];
static int head, tail;

static inline bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }
