import sys

n = int(input())
town = [list(input()) for _ in range(n)]


def visit(y, x):
    if not (0 <= y < n and 0 <= x < n) or town[y][x] == "0":
        return 0
    town[y][x] = "0"
    return 1 + sum([visit(y + a, x + b) for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]])


sizes = [visit(y, x) for y in range(n) for x in range(n) if town[y][x] == "1"]
print(len(sizes))
for size in sorted(sizes):
    print(size)
