import sys
sys.setrecursionlimit(10000)

def dfs(x, y):
    if x <= -1 or x >= n or y <= -1 or y >= m:
        return False
    if field[x][y] == 1:
        field[x][y] = 0
        dfs(x - 1, y)
        dfs(x, y - 1)
        dfs(x + 1, y)
        dfs(x, y + 1)
        return True
    return False

T = int(input())
for _ in range(T):
    m, n, k = map(int, input().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        a, b = map(int, sys.stdin.readline().split())
        field[b][a] = 1
    worms = 0
    for i in range(n):
        for j in range(m):
            if dfs(i, j):
                worms += 1
    print(worms)
