from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
n, m = map(int, input().split())
sx, sy, ex, ey = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(input()))
dist = [[0] * m for _ in range(n)]


def bfs(x, y):
    q = deque()
    q.append([x, y])
    dist[x][y] = 1
    while q:
        x, y = q.popleft()
        if x == ex and y == ey:
            return dist[x][y]
        for dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == "." and not dist[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append([nx, ny])
    return -1


print(bfs(sx, sy))
