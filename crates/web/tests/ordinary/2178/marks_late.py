from collections import deque

N, M = map(int, input().split())
maze = [input() for _ in range(N)]
visited = [[False] * M for _ in range(N)]
queue = deque([(0, 0, 1)])
while queue:
    x, y, dist = queue.popleft()
    visited[x][y] = True
    if (x, y) == (N - 1, M - 1):
        print(dist)
        break
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny = x + dx, y + dy
        if 0 <= nx < N and 0 <= ny < M and maze[nx][ny] == '1' and not visited[nx][ny]:
            queue.append((nx, ny, dist + 1))
