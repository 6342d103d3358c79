MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Line:
    def __init__(self):
        self.items = []

    def take(self):
        first = self.items[0]
        self.items = self.items[1:]
        return first


class Puzzle:
    def __init__(self, filename):
        with open(filename, encoding="utf-8") as stream:
            rows = stream.read().splitlines()
        cells = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}
        self.floor = {at for at in cells if cells[at] != "#"}
        self.start = next(at for at in cells if cells[at] == "A")
        self.goal = next(at for at in cells if cells[at] == "B")

    def solve(self):
        line = Line()
        line.items.append(self.start)
        self.explored = {self.start}
        while True:
            if not line.items:
                raise ValueError("no solution")
            r, c = line.take()
            if (r, c) == self.goal:
                return
            for dr, dc in MOVES:
                if (r + dr, c + dc) in self.floor - self.explored:
                    self.explored.add((r + dr, c + dc))
                    line.items.append((r + dr, c + dc))
