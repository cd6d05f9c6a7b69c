import sys, heapq
input = sys.stdin.readline
INF = sys.maxsize

case = 1
while True:
    n = int(input())
    if n == 0:
        break
    cave = [list(map(int, input().split())) for _ in range(n)]
    dist = [[INF] * n for _ in range(n)]
    dist[0][0] = cave[0][0]
    heap = [(cave[0][0], 0, 0)]
    while heap:
        cost, x, y = heapq.heappop(heap)
        if cost > dist[x][y]:
            continue
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and cost + cave[nx][ny] < dist[nx][ny]:
                dist[nx][ny] = cost + cave[nx][ny]
                heapq.heappush(heap, (dist[nx][ny], nx, ny))
    print(f"Problem {case}: {dist[n - 1][n - 1]}")
    case += 1
