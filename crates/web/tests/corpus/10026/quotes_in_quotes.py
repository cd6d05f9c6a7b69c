import sys
from collections import deque

input = sys.stdin.readline


def count(board):
    seen = [[False] * n for _ in range(n)]
    total = 0
    for i in range(n):
        for j in range(n):
            if seen[i][j]:
                continue
            total += 1
            seen[i][j] = True
            q = deque([(i, j)])
            while q:
                y, x = q.popleft()
                for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= ny < n and 0 <= nx < n and not seen[ny][nx] and board[ny][nx] == board[y][x]:
                        seen[ny][nx] = True
                        q.append((ny, nx))
    return total


n = int(input())
rows = [input().rstrip() for _ in range(n)]
print(f"{count(rows)} {count([row.replace("G", "R") for row in rows])}")
