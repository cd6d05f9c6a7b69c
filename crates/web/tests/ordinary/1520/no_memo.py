import sys
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline

m, n = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(m)]
answer = 0

def go(x, y):
    global answer
    if x == m - 1 and y == n - 1:
        answer += 1
        return
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < m and 0 <= ny < n and height[nx][ny] < height[x][y]:
            go(nx, ny)

go(0, 0)
print(answer)
