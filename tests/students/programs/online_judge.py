# ruff: noqa: F821
class Solution:
    def fewestCells(self, grid: List[List[int]]) -> int:
        side = len(grid)
        line = [(0, 0, 1)]
        grid[0][0] = 1
        for row, col, count in line:
            if row == col == side - 1:
                return count
            for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
                if 0 <= r < side and 0 <= c < side and grid[r][c] == 0:
                    grid[r][c] = 1
                    line.append((r, c, count + 1))
        return -1
