def bfs(inside, first, last):
    edge = [1] * (len(inside[0]) + 2)
    field = [edge, *([1, *row, 1] for row in inside), edge]
    waiting = [(first[0] + 1, first[1] + 1, 0)]
    field[first[0] + 1][first[1] + 1] = 1
    while waiting:
        r, c, moves = waiting.pop(0)
        if (r - 1, c - 1) == last:
            return moves
        for y, x in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            if field[y][x] == 0:
                field[y][x] = 1
                waiting.append((y, x, moves + 1))
    return -1


maze = [
    [0, 0, 0, 1, 1],
    [0, 1, 0, 0, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 1, 0],
]
start = (3, 1)
finish = (3, 4)
print(bfs(maze, start, finish))
