field = [
    [0, 0, -1, 0, 0, 0],
    [0, -1, 0, 0, -1, 0],
    [0, 0, 0, -1, 0, 0],
    [-1, -1, 0, -1, 0, -1],
    [0, 0, 0, -1, 0, 0],
]
field[0][0] = 10
waiting = [(0, 0)]
while waiting:
    r, c = waiting.pop(0)
    if (r, c) == (4, 5):
        break
    for y, x in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < 5 and 0 <= x < 6 and field[y][x] == 0:
            field[y][x] = field[r][c] + 1
            waiting.append((y, x))
for line in field:
    print(line)
