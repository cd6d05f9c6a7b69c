"""Swan Lake, with a mistake for `meltgrid stress` to find."""

rows, cols = map(int, input().split())
lake = [input() for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(cols)]
first, second = [(r, c) for r, c in cells if lake[r][c] == "L"]
ice = {(r, c) for r, c in cells if lake[r][c] == "X"}
shore = [(r, c) for r, c in cells if lake[r][c] != "X"]


def sides(r: int, c: int) -> list[tuple[int, int]]:
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols]


day, seen, today = 0, {first}, [first]
while second not in seen:
    day += 1
    shore = list(ice & {side for cell in shore for side in sides(*cell)})
    ice.difference_update(shore)
    tomorrow = []
    for cell in today:
        for side in sides(*cell):
            if side in ice:
                tomorrow.append(cell)
            elif side not in seen:
                seen.add(side)
                today.append(side)
    today = list(set(tomorrow))
print(day)
