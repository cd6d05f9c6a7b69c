import sys
from collections import deque

n, m = map(int, input().split())
maze = "".join(input() for _ in range(n))
steps = [sys.maxsize] * (n * m)
steps[0] = 1
queue = deque([0], sys.maxsize)
while queue:
    cell = queue.popleft()
    y, x = divmod(cell, m)
    for r, c in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 <= r < n and 0 <= c < m and maze[r * m + c] == "1" and steps[r * m + c] == sys.maxsize:
            steps[r * m + c] = steps[cell] + 1
            queue.append(r * m + c)
print(steps[-1])
