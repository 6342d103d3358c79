from collections import deque


def bfs(maze):
    seen = [[False] * 5 for _ in range(3)]
    seen[0][0] = True
    waiting = deque([(0, 0)])
    while waiting:
        row, col = waiting.popleft()
        if row == 2 and col == 4:
            return True
        for down, right in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if down < 0 or down > 2 or right < 0 or right >= 5:
                continue
            if maze[down][right] == 0 and not seen[down][right]:
                seen[down][right] = True
                waiting.append((down, right))
    return False


print(bfs([[0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 0, 1, 0, 0]]))
