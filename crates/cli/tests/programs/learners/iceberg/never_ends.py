N, M = map(int, input().split())
ice = [list(map(int, input().split())) for _ in range(N)]
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def dfs(x, y):
    seen.add((x, y))
    for dx, dy in STEPS:
        if ice[x + dx][y + dy] and (x + dx, y + dy) not in seen:
            dfs(x + dx, y + dy)


year = 0
while True:
    seen, pieces = set(), 0
    cells = [(x, y) for x in range(N) for y in range(M) if ice[x][y]]
    for cell in cells:
        if cell not in seen:
            pieces += 1
            dfs(*cell)
    if pieces >= 2:
        print(year)
        break
    losses = [sum(ice[x + dx][y + dy] == 0 for dx, dy in STEPS) for x, y in cells]
    for index, (x, y) in enumerate(cells):
        ice[x][y] = max(0, ice[x][y] - losses[index])
    year += 1
