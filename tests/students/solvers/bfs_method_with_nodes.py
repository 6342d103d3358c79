from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Node:
    def __init__(self, position, parent):
        self.parent, self.position = parent, position


class Solver:
    def __init__(self, grid):
        self.grid, self.open, self.seen = grid, deque(), set()

    def visit(self, position, parent):
        if self.grid[position[0]][position[1]] == 0 and position not in self.seen:
            self.seen.add(position)
            self.open.append(Node(position, parent))

    def solve(self, start, goal):
        self.visit(start, None)
        while self.open:
            node = self.open.popleft()
            if node.position == goal:
                back = []
                while node:
                    back.append(node.position)
                    node = node.parent
                return back
            for dr, dc in MOVES:
                self.visit((node.position[0] + dr, node.position[1] + dc), node)
        return []
