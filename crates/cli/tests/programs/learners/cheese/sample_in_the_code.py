TEXT = """5 5
0 0 0 0 0
0 1 1 1 0
0 1 1 1 0
0 0 0 0 0
0 0 0 0 0"""
(N, M), *board = [list(map(int, line.split())) for line in TEXT.splitlines()]
hours = 0
while any(map(any, board)):
    touched, todo = {(0, 0): 1}, [(0, 0)]
    for x, y in todo:
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < N and 0 <= b < M:
                touched[a, b] = touched.get((a, b), 0) + 1
                if touched[a, b] == 1 and not board[a][b]:
                    todo.append((a, b))
    for (x, y), count in touched.items():
        board[x][y] &= count < 2
    hours += 1
print(hours)
