from queue import PriorityQueue

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class State:
    made = 0

    def __init__(self, row, col, g, goal):
        State.made += 1
        self.row, self.col, self.g, self.age = row, col, g, State.made
        self.f = g + abs(row - goal[0]) + abs(col - goal[1])

    def __lt__(self, other):
        return (self.f, self.age) < (other.f, other.age)


def search(grid, start, goal):
    fringe, best = PriorityQueue(), {start: 0}
    fringe.put(State(*start, 0, goal))
    while not fringe.empty():
        state = fringe.get()
        if (state.row, state.col) == goal:
            return state.g
        for dr, dc in MOVES:
            r, c = state.row + dr, state.col + dc
            if grid[r][c] == 0 and state.g + 1 < best.get((r, c), 10**9):
                best[r, c] = state.g + 1
                fringe.put(State(r, c, state.g + 1, goal))
    return -1
