from itertools import combinations

n, m = map(int, input().split())
houses, shops = [], []
for r in range(n):
    for c, v in enumerate(map(int, input().split())):
        if v == 1:
            houses.append((r, c))
        elif v == 2:
            shops.append((r, c))

best = int(1e9)
for chosen in combinations(shops, m):
    total = 0
    for hr, hc in houses:
        total += min(abs(hr - r) + abs(hc - c) for r, c in chosen)
    best = min(best, total)
print(best)
