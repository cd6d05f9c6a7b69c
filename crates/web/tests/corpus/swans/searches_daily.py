rows, cols = map(int, input().split())
lake = [list(input()) for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(cols)]
first, second = [(r, c) for r, c in cells if lake[r][c] == "L"]


def sides(r, c):
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols]


def can_meet():
    seen, queue = {first}, [first]
    for cell in queue:
        for r, c in sides(*cell):
            if lake[r][c] != "X" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    return second in seen


day = 0
while not can_meet():
    day += 1
    for r, c in [(r, c) for r, c in cells if any(lake[y][x] != "X" for y, x in sides(r, c))]:
        lake[r][c] = "."
print(day)
