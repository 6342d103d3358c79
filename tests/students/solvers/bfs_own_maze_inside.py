class Robot:
    def __init__(self):
        self.world = [[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 1]]
        self.start = (1, 1)
        self.end = (2, 2)

    def go(self):
        todo, seen = [self.start], {self.start}
        while todo:
            r, c = todo.pop(0)
            if (r, c) == self.end:
                return True
            for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if self.world[near[0]][near[1]] == 0 and near not in seen:
                    seen.add(near)
                    todo.append(near)
        return False
