from collections import deque


def advance(grid, queue, mine, other):
    for _ in range(len(queue)):
        row, col = queue.popleft()
        for near in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
            if near[0] in range(len(grid)) and near[1] in range(len(grid[0])):
                if near in other:
                    return mine[row, col] + 1 + other[near]
                if grid[near[0]][near[1]] == 0 and near not in mine:
                    mine[near] = mine[row, col] + 1
                    queue.append(near)
    return None


def shortest(grid, start, goal):
    if start == goal:
        return 0
    first, second, near_start, near_goal = deque([start]), deque([goal]), {start: 0}, {goal: 0}
    while first and second:
        moves = advance(grid, first, near_start, near_goal) or advance(
            grid, second, near_goal, near_start
        )
        if moves:
            return moves
    return -1
