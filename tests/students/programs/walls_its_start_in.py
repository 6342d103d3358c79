from collections import deque

maze = [
    [1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 1],
    [1, 1, 1, 0, 1, 0, 1, 1],
    [1, 0, 0, 0, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1],
]
steps = [[0] * 8 for _ in range(7)]
waiting = deque([(1, 1)])
maze[1][1] = 1
while waiting:
    row, col = waiting.popleft()
    for y, x in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if maze[y][x] == 0:
            maze[y][x], steps[y][x] = 1, steps[row][col] + 1
            waiting.append((y, x))
print(steps[5][6])
