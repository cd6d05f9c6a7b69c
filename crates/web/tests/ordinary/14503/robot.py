n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
# 북 동 남 서
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

cnt = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        cnt += 1
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r += dr[d]
            c += dc[d]
            break
    else:
        if room[r - dr[d]][c - dc[d]] == 1:
            break
        r -= dr[d]
        c -= dc[d]
print(cnt)
