from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LEVEL = ["#####", "#S  #", "# #E#", "#####"]


def locate(rows, letter):
    return next((r, row.index(letter)) for r, row in enumerate(rows) if letter in row)


def escape(maze):
    first = locate(maze, "S")
    queue, seen = deque([(first, "")]), {first}
    while queue:
        (r, c), moves = queue.popleft()
        if maze[r][c] == "E":
            return moves
        for letter, (dr, dc) in zip("URDL", MOVES, strict=True):
            if maze[r + dr][c + dc] != "#" and (r + dr, c + dc) not in seen:
                seen.add((r + dr, c + dc))
                queue.append(((r + dr, c + dc), moves + letter))


print(escape(LEVEL))
