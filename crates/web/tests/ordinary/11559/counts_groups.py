from collections import deque

field = [list(input()) for _ in range(12)]

def group(r, c, seen):
    q = deque([(r, c)])
    seen.add((r, c))
    cells = [(r, c)]
    while q:
        y, x = q.popleft()
        for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if 0 <= ny < 12 and 0 <= nx < 6 and (ny, nx) not in seen and field[ny][nx] == field[r][c]:
                seen.add((ny, nx))
                cells.append((ny, nx))
                q.append((ny, nx))
    return cells

chain = 0
while True:
    seen = set()
    popped = False
    for r in range(12):
        for c in range(6):
            if field[r][c] != '.' and (r, c) not in seen:
                cells = group(r, c, seen)
                if len(cells) >= 4:
                    popped = True
                    chain += 1
                    for y, x in cells:
                        field[y][x] = '.'
    if not popped:
        break
    for c in range(6):
        rest = [field[r][c] for r in range(12) if field[r][c] != '.']
        rest = ['.'] * (12 - len(rest)) + rest
        for r in range(12):
            field[r][c] = rest[r]
print(chain)
