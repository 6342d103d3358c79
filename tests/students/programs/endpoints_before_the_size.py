from collections import deque

start = tuple(map(int, input().split()))
food = tuple(map(int, input().split()))
rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
moves, waiting = {start: 0}, deque([start])
while waiting:
    row, col = here = waiting.popleft()
    for near in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
        if board[near[0]][near[1]] != "%" and near not in moves:
            moves[near] = moves[here] + 1
            waiting.append(near)
print(moves[food])
