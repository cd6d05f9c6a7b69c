M, N, K = map(int, input().split())
grid = [[0] * N for _ in range(M)]
for _ in range(K):
    x1, y1, x2, y2 = map(int, input().split())
    for y in range(y1, y2):
        for x in range(x1, x2):
            grid[y][x] = 1

def dfs(y, x):
    grid[y][x] = 1
    size = 1
    for ny, nx in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
        if 0 <= ny < M and 0 <= nx < N and grid[ny][nx] == 0:
            size += dfs(ny, nx)
    return size

sizes = []
for y in range(M):
    for x in range(N):
        if grid[y][x] == 0:
            sizes.append(dfs(y, x))
print(len(sizes))
print(*sorted(sizes))
