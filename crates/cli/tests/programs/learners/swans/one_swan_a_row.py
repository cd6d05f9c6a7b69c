R, C = map(int, input().split())
lake = [list(input()) for _ in range(R)]
swans = [(r, row.index("L")) for r, row in enumerate(lake) if "L" in row]
goal = swans[1]


def sides(r, c):
    return [(a, b) for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if 0 <= a < R and 0 <= b < C]


for day in range(3000):
    seen, todo = {swans[0]}, [swans[0]]
    for cell in todo:
        for a, b in sides(*cell):
            if lake[a][b] != "X" and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b))
    if goal in seen:
        print(day)
        break
    wet = [(r, c) for r in range(R) for c in range(C) if lake[r][c] != "X"]
    for cell in wet:
        for a, b in sides(*cell):
            if lake[a][b] == "X":
                lake[a][b] = "."
