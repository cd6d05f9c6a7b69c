import sys
sys.setrecursionlimit(100000)

N = int(input())
area = [list(map(int, input().split())) for _ in range(N)]

def dfs(r, c, rain):
    sunk[r][c] = True
    for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < N and 0 <= nc < N and not sunk[nr][nc] and area[nr][nc] > rain:
            dfs(nr, nc, rain)

answer = 0
for rain in range(max(map(max, area))):
    sunk = [[False] * N for _ in range(N)]
    cnt = 0
    for r in range(N):
        for c in range(N):
            if area[r][c] > rain and not sunk[r][c]:
                cnt += 1
                dfs(r, c, rain)
    answer = max(answer, cnt)
print(answer)
