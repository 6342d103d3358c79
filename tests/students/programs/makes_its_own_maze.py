# Nothing here runs the search, and no maze is written down.
import random


class Field:
    def __init__(self, size):
        self.tiles = [[random.choice("...#") for _ in range(size)] for _ in range(size)]
        self.tiles[0][0], self.tiles[-1][-1] = "S", "G"

    def beside(self, r, c):
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(self.tiles) and 0 <= x < len(self.tiles) and self.tiles[y][x] != "#":
                yield y, x


def bfs(field):
    trails, seen = [[(0, 0)]], {(0, 0)}
    while trails:
        trail = trails.pop(0)
        if field.tiles[trail[-1][0]][trail[-1][1]] == "G":
            return trail
        for cell in field.beside(*trail[-1]):
            if cell not in seen:
                seen.add(cell)
                trails.append([*trail, cell])
