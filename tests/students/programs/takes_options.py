import argparse
from collections import deque

parser = argparse.ArgumentParser()
parser.add_argument("--method", choices=["dfs", "bfs"], required=True)
parser.add_argument("-i", "--input", required=True)
parser.add_argument("--quiet", action="store_true")
options = parser.parse_args()
with open(options.input, encoding="utf-8") as file:
    rows = file.read().split()

start = next((r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
goal = next((r, row.index("G")) for r, row in enumerate(rows) if "G" in row)
waiting, moves = deque([start]), {start: 0}
while waiting:
    r, c = waiting.popleft() if options.method == "bfs" else waiting.pop()
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if rows[near[0]][near[1]] != "#" and near not in moves:
            moves[near] = moves[r, c] + 1
            waiting.append(near)
print(moves.get(goal, -1))
