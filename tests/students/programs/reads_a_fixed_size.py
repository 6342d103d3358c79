"""Its input has no size line, and its last index is written before its size."""

LAST = 5
rows = [input().split() for _ in range(6)]
far = {(0, 0): 0}
waiting = [(0, 0)]
while waiting:
    r, c = waiting.pop(0)
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y <= LAST and 0 <= x <= LAST and rows[y][x] != "#" and (y, x) not in far:
            far[y, x] = far[r, c] + 1
            waiting.append((y, x))
print(far.get((LAST, LAST), -1))
