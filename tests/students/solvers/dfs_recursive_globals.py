maze = [[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 9, 1], [1, 1, 1, 1]]


def walk(x, y):
    if maze[x][y] == 9:
        return True
    if maze[x][y] != 0:
        return False
    maze[x][y] = 2
    return walk(x - 1, y) or walk(x, y + 1) or walk(x + 1, y) or walk(x, y - 1)


walk(1, 1)
