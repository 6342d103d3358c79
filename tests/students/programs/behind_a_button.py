import tkinter as tk
from collections import deque

PLAN = ["S..#...", ".#.#.#.", ".#...#.", ".###.#.", ".....#G"]


class App:
    def __init__(self, window):
        self.canvas = tk.Canvas(window)
        self.canvas.bind("<Button-1>", self.clicked)
        tk.Button(window, text="Quit", command=self.quit)
        tk.Button(window, text="Go", command=lambda: self.bfs(self.find("S")))

    def clicked(self, event):
        PLAN.clear()

    def quit(self):
        raise SystemExit

    def find(self, mark):
        return next((r, row.index(mark)) for r, row in enumerate(PLAN) if mark in row)

    def bfs(self, first):
        trails, seen = deque([[first]]), {first}
        while trails:
            trail = trails.popleft()
            r, c = trail[-1]
            if PLAN[r][c] == "G":
                for y, x in trail:
                    self.canvas.create_oval(30 * x, 30 * y, 30 * x + 9, 30 * y + 9)
                return
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                inside = 0 <= y < len(PLAN) and 0 <= x < len(PLAN[0])
                if inside and PLAN[y][x] != "#" and (y, x) not in seen:
                    seen.add((y, x))
                    trails.append([*trail, (y, x)])


window = tk.Tk()
App(window)
window.mainloop()
