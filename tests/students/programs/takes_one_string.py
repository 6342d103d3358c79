"""Its maze comes as one string, with a line break between the rows."""


def can_cross(field):
    rows = field.split("\n")
    waiting, seen = [(0, 0)], {(0, 0)}
    while waiting:
        r, c = waiting.pop(0)
        if r == c == len(rows) - 1:
            return True
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            is_inside = 0 <= y < len(rows) and 0 <= x < len(rows)
            if is_inside and rows[y][x] != "W" and (y, x) not in seen:
                seen.add((y, x))
                waiting.append((y, x))
    return False
