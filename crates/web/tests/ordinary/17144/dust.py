import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
top = next(r for r in range(R) if room[r][0] == -1)

def spread():
    for r in range(R):
        for c in range(C):
            if room[r][c] >= 5:
                part = room[r][c] // 5
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= nr < R and 0 <= nc < C and room[nr][nc] != -1:
                        room[nr][nc] += part
                        room[r][c] -= part

def blow(start, moves):
    r, c, d, carried = start, 1, 0, 0
    while (r, c) != (start, 0):
        room[r][c], carried = carried, room[r][c]
        if not (0 <= r + moves[d][0] < R and 0 <= c + moves[d][1] < C):
            d += 1
        r, c = r + moves[d][0], c + moves[d][1]

for _ in range(T):
    spread()
    blow(top, [(0, 1), (-1, 0), (0, -1), (1, 0)])
    blow(top + 1, [(0, 1), (1, 0), (0, -1), (-1, 0)])
print(sum(map(sum, room)) + 2)
