import numpy as np

ground = np.zeros((7, 8))
ground[:5, 2] = ground[2:, 5] = 1

line, front, seen = [(0, 0, 0)], 0, {(0, 0)}
while front < len(line) and line[front][:2] != (6, 7):
    row, col, moves = line[front]
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < 7 and 0 <= c < 8 and not ground[r, c] and (r, c) not in seen:
            seen.add((r, c))
            line.append((r, c, moves + 1))
    front += 1
print(line[front][2] if front < len(line) else -1)
