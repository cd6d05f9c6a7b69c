from queue import Queue

n = int(input())
town = [list(input()) for _ in range(n)]


def visit(y, x):
    queue, houses = Queue(), 0
    queue.put((y, x))
    while queue:
        y, x = queue.get()
        if 0 <= y < n and 0 <= x < n and town[y][x] == "1":
            town[y][x] = "0"
            houses += 1
            for cell in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                queue.put(cell)
    return houses


sizes = [visit(y, x) for y in range(n) for x in range(n) if town[y][x] == "1"]
print(len(sizes))
for size in sorted(sizes):
    print(size)
