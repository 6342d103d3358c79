# Its queue is a list with a moving head, and it counts on a menu and on typed endpoints.
field = [
    [0, 0, 1, 0, 0, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
]


def spread(a):
    line, head, far = [a], 0, {a: 0}
    while head < len(line):
        r, c = line[head]
        head += 1
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            inside = 0 <= y < len(field) and 0 <= x < len(field[0])
            if inside and not field[y][x] and (y, x) not in far:
                far[y, x] = far[r, c] + 1
                line.append((y, x))
    return far


print("1. Leave\n2. Breadth-first search")
if input("> ") == "2":
    a = tuple(map(int, input("Start (row,col): ").split(",")))
    b = tuple(map(int, input("Goal (row,col): ").split(",")))
    print(spread(a).get(b, -1))
