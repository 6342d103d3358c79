from collections import deque


def solver_for(field):
    def find(start, goal):
        waiting, parents = deque([start]), {start: None}
        while waiting and goal not in parents:
            row, col = waiting.popleft()
            for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
                is_inside = r in range(len(field)) and c in range(len(field[0]))
                if is_inside and not field[r][c] and (r, c) not in parents:
                    parents[r, c] = row, col
                    waiting.append((r, c))
        return goal in parents

    return find


FIELD = [
    [0, 0, 0, 1, 0, 0],
    [0, 1, 0, 0, 0, 1],
    [0, 0, 0, 1, 0, 0],
    [1, 0, 1, 1, 1, 0],
    [0, 0, 0, 0, 1, 0],
]
print(solver_for(FIELD)((0, 0), (4, 5)))
