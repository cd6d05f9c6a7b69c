from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1
turns = {}
for _ in range(int(input())):
    t, c = input().split()
    turns[int(t)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
snake = deque([(0, 0)])
x = y = d = time = 0
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if not (0 <= x < n and 0 <= y < n) or (x, y) in snake:
        break
    snake.append((x, y))
    if board[x][y] == 0:
        snake.popleft()
    if time in turns:
        d = (d + 1) % 4 if turns[time] == 'D' else (d - 1) % 4
print(time)
