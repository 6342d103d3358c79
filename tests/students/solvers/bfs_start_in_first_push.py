import queue

SIDE = 4
land = [["1", "1", "1", "1"], ["e", "0", "0", "1"], ["1", "1", "0", "x"], ["1", "1", "1", "1"]]


def free(x, y):
    return 0 <= x < SIDE and 0 <= y < SIDE and land[y][x] in ("0", "x")


def search():
    todo = queue.Queue()
    todo.put((0, 1))
    seen = set()
    while not todo.empty():
        x, y = todo.get()
        if land[y][x] == "x":
            return True
        for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if free(*near) and near not in seen:
                seen.add(near)
                todo.put(near)
    return False


print(search())
