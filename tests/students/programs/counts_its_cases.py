for case in range(int(input())):
    side = int(input())
    steps = [[0] * side for _ in range(side)]
    rows = [list(map(int, input())) for _ in range(side)]
    waiting = [(r, row.index(3)) for r, row in enumerate(rows) if 3 in row]
    found = 0
    while waiting:
        r, c = waiting.pop(0)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < side and 0 <= x < side and rows[y][x] != 1:
                if rows[y][x] == 2:
                    found = 1
                rows[y][x] = 1
                waiting.append((y, x))
    print(f"#{case + 1} {found}")
