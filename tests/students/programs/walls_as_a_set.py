# Each level is a stack, and yet the levels come in order.
blocked = {(0, 2), (1, 2), (2, 2), (4, 1), (4, 2), (4, 3), (2, 4), (3, 4), (5, 5)}


def bfs(start, goal):
    level, seen, moves = [start], {start}, 0
    while level:
        following = []
        while level:
            r, c = level.pop()
            if (r, c) == goal:
                return moves
            for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= min(cell) <= max(cell) < 7 and cell not in blocked | seen:
                    seen.add(cell)
                    following.append(cell)
        level, moves = following, moves + 1


print(bfs((0, 0), (6, 6)))
