from itertools import combinations

n, m, *cells = map(int, open(0).read().split())
empty = [i for i, v in enumerate(cells) if v == 0]
viruses = [i for i, v in enumerate(cells) if v == 2]
near = [[j for j in range(n * m) if abs(i // m - j // m) + abs(i % m - j % m) == 1] for i in range(n * m)]
best = 0
for walls in combinations(empty, 3):
    safe = set(empty) - set(walls)
    stack = viruses
    while stack:
        for j in near[stack.pop()]:
            if j in safe:
                safe.remove(j)
                stack.append(j)
    best = max(best, len(safe))
print(best)
