from collections import deque

while True:
    try:
        rows, cols = map(int, input().split())
        field = [list(map(int, input().split())) for _ in range(rows)]
        start = tuple(map(int, input().split()))
        goal = tuple(map(int, input().split()))
        waiting, moves = deque([start]), {start: 0}
        field[start[0]][start[1]] = "#"
        while waiting:
            row, col = waiting.popleft()
            for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols and field[r][c] not in (1, "#"):
                    field[r][c] = "#"
                    moves[r, c] = moves[row, col] + 1
                    waiting.append((r, c))
        print(moves.get(goal, -1))
    except Exception:
        break
