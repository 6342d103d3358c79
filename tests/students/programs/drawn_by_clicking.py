"""Its user clicks the walls and the endpoints together, and a key starts the search."""

import pygame

SIDE = 30


class Tile:
    def __init__(self, row, col, pixels, side):
        self.row, self.col, self.pixels, self.side = row, col, pixels, side
        self.colour, self.beside = (255, 255, 255), []

    def make_wall(self):
        self.colour = 0, 0, 0

    def update_neighbours(self, tiles):
        steps = (1, 0), (-1, 0), (0, 1), (0, -1)
        places = [(self.row + down, self.col + right) for down, right in steps]
        inside = [tiles[r][c] for r, c in places if 0 <= r < self.side and 0 <= c < self.side]
        self.beside = [tile for tile in inside if tile.colour != (0, 0, 0)]


def bfs(redraw, grid, start, end):
    waiting, came_from = [start], {start: None}
    while waiting:
        tile = waiting.pop(0)
        if tile is end:
            while tile:
                tile.colour, tile = (200, 0, 200), came_from[tile]
            return True
        for near in tile.beside:
            if near not in came_from:
                came_from[near], near.colour = tile, (0, 200, 0)
                waiting.append(near)
        redraw()
    return False


def main():
    grid = [[Tile(row, col, 20, SIDE) for col in range(SIDE)] for row in range(SIDE)]
    ends = []
    while True:
        for event in pygame.event.get():
            if event.type == pygame.MOUSEBUTTONDOWN and len(ends) < 2:
                ends.append(grid[event.pos[1] // 20][event.pos[0] // 20])
            elif event.type == pygame.MOUSEBUTTONDOWN:
                grid[event.pos[1] // 20][event.pos[0] // 20].make_wall()
            elif event.type == pygame.KEYDOWN:
                for row in grid:
                    for tile in row:
                        tile.update_neighbours(grid)
                bfs(pygame.display.flip, grid, *ends)


main()
