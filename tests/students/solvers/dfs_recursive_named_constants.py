WALL, GOAL, TRIED = "X", "G", "."


def find(maze, row, col):
    if maze[row][col] == GOAL:
        return True
    if maze[row][col] in (WALL, TRIED):
        return False
    maze[row][col] = TRIED
    for near in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)):
        if find(maze, *near):
            return True
    return False
