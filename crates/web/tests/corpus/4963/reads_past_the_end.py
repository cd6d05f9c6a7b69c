import sys
sys.setrecursionlimit(10 ** 6)

def sink(r, c):
    land[r][c] = "0"
    for i in range(max(r - 1, 0), min(r + 2, h)):
        for j in range(max(c - 1, 0), min(c + 2, w)):
            if land[i][j] == "1":
                sink(i, j)

while True:
    w, h = map(int, input().split())
    land = [input().split() for _ in range(h)]
    count = 0
    for r in range(h):
        for c in range(w):
            if land[r][c] == "1":
                sink(r, c)
                count += 1
    print(count)
