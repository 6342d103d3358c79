MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest(target, source, board):
    todo, seen = [(source, [source])], {source}
    while todo:
        (r, c), path = todo.pop(0)
        if (r, c) == target:
            return path, len(path) - 1
        for dr, dc in MOVES:
            step = r + dr, c + dc
            if board[step[0]][step[1]] == 1 and step not in seen:
                seen.add(step)
                todo.append((step, path + [step]))
    return None, -1
