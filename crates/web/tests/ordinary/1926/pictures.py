import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def bfs(a, b):
    q = deque([(a, b)])
    paper[a][b] = 0
    size = 1
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and paper[nx][ny] == 1:
                paper[nx][ny] = 0
                size += 1
                q.append((nx, ny))
    return size

result = []
for i in range(n):
    for j in range(m):
        if paper[i][j] == 1:
            result.append(bfs(i, j))
print(len(result))
print(max(result))
