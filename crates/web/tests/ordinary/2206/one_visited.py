from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
visited = [[0] * m for _ in range(n)]

def bfs():
    q = deque()
    q.append((0, 0, False))
    visited[0][0] = 1
    while q:
        x, y, broke = q.popleft()
        if x == n - 1 and y == m - 1:
            return visited[x][y]
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nx, ny = x + dx, y + dy
            if nx < 0 or ny < 0 or nx >= n or ny >= m or visited[nx][ny]:
                continue
            if graph[nx][ny] == 0:
                visited[nx][ny] = visited[x][y] + 1
                q.append((nx, ny, broke))
            elif not broke:
                visited[nx][ny] = visited[x][y] + 1
                q.append((nx, ny, True))
    return -1

print(bfs())
