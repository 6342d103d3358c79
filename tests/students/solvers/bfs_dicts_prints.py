import time

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def find(maze, start, end):
    queue = [{"row": start[0], "col": start[1], "moves": 0}]
    maze[start[0]][start[1]] = 2
    while queue:
        now = queue.pop(0)
        time.sleep(5)
        if (now["row"], now["col"]) == end:
            print("moves:", now["moves"])
            return
        for dr, dc in MOVES:
            r, c = now["row"] + dr, now["col"] + dc
            if maze[r][c] == 0:
                maze[r][c] = 2
                queue.append({"row": r, "col": c, "moves": now["moves"] + 1})
    print("no way")


while True:
    find([[1, 1, 1], [1, 0, 1], [1, 1, 1]], (1, 1), (9, 9))
