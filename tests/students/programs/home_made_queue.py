class Ring:
    def __init__(self):
        self.places, self.front, self.rear = [None] * 400, 0, 0

    def enqueue(self, item):
        self.places[self.rear] = item
        self.rear = (self.rear + 1) % 400

    def dequeue(self):
        item, self.front = self.places[self.front], (self.front + 1) % 400
        return item


def bfs(grid, start, goal):
    ring, seen = Ring(), {start}
    ring.enqueue(start)
    while ring.front != ring.rear:
        r, c = ring.dequeue()
        if (r, c) == goal:
            return True
        for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if grid[near[0]][near[1]] == 0 and near not in seen:
                seen.add(near)
                ring.enqueue(near)
    return False
