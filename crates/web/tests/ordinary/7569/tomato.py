import sys
from collections import deque
input = sys.stdin.readline

m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
moves = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
q = deque()
for z in range(h):
    for y in range(n):
        for x in range(m):
            if box[z][y][x] == 1:
                q.append((z, y, x))
while q:
    z, y, x = q.popleft()
    for dz, dy, dx in moves:
        nz, ny, nx = z + dz, y + dy, x + dx
        if 0 <= nz < h and 0 <= ny < n and 0 <= nx < m and box[nz][ny][nx] == 0:
            box[nz][ny][nx] = box[z][y][x] + 1
            q.append((nz, ny, nx))
day = 0
for layer in box:
    for row in layer:
        if 0 in row:
            print(-1)
            exit(0)
        day = max(day, max(row))
print(day - 1)
