from collections import deque

height, width = map(int, input().split())
field = [input() for _ in range(height)]
far = {(0, 0): 1}
todo = deque([(0, 0)])
while todo:
    y, x = todo.popleft()
    for v, u in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= v < height and 0 <= u < width and field[v][u] == "1" and (v, u) not in far:
            far[v, u] = far[y, x] + 1
            todo.append((v, u))
print(far.get((height - 1, width - 1), -1))
