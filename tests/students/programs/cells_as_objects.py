class Tile:
    def __init__(self, row, col):
        self.row, self.col, self.back = row, col, None
        self.solid = (3 * row + col * col) % 5 == 2 and row < 5


def bfs(tiles):
    waiting = [tiles[0][0]]
    while waiting:
        tile = waiting.pop(0)
        if tile is tiles[-1][-1]:
            return tile
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            row, col = tile.row + down, tile.col + right
            if 0 <= row < 6 and 0 <= col < 7 and (row or col):
                near = tiles[row][col]
                if not near.solid and not near.back:
                    near.back = tile
                    waiting.append(near)


print(bfs([[Tile(row, col) for col in range(7)] for row in range(6)]) is not None)
