import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(N)]
q = deque((i, j) for i in range(N) for j in range(M) if box[i][j] == 1)
while q:
    x, y = q.popleft()
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < N and 0 <= ny < M and box[nx][ny] == 0:
            box[nx][ny] = box[x][y] + 1
            q.append((nx, ny))
for row in box:
    if 0 in row:
        print(-1)
        exit(0)
print(max(map(max, box)) - 1)
