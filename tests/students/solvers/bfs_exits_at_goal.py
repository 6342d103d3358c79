import sys

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
WALL, START, EXIT = 8, 2, 3
MAP = [[8, 8, 8, 8], [8, 2, 0, 8], [8, 0, 3, 8], [8, 8, 8, 8]]


def run():
    todo = [(r, c) for r, row in enumerate(MAP) for c, cell in enumerate(row) if cell == START]
    done = set(todo)
    while todo:
        r, c = todo.pop(0)
        if MAP[r][c] == EXIT:
            sys.exit("found it")
        for dr, dc in MOVES:
            if MAP[r + dr][c + dc] != WALL and (r + dr, c + dc) not in done:
                done.add((r + dr, c + dc))
                todo.append((r + dr, c + dc))
