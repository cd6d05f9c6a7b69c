import sys
sys.setrecursionlimit(1000000)
input = sys.stdin.readline

n = int(input())
matrix = [list(input().rstrip()) for _ in range(n)]
visited = [[False] * n for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def dfs(x, y):
    visited[x][y] = True
    color = matrix[x][y]
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if (0 <= nx < n) and (0 <= ny < n):
            if not visited[nx][ny] and matrix[nx][ny] == color:
                dfs(nx, ny)

def count():
    cnt = 0
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                dfs(i, j)
                cnt += 1
    return cnt

three = count()
for i in range(n):
    for j in range(n):
        if matrix[i][j] == 'R':
            matrix[i][j] = 'G'
visited = [[False] * n for _ in range(n)]
print(three, count())
