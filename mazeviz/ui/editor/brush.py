"""What a drag across the grid does to the maze."""

import math
from collections.abc import Iterator

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.ui.commands import Point, Tool
from mazeviz.ui.editor.changes import Edge, has_wall, painted, with_edges, with_endpoint
from mazeviz.ui.grid.camera import Viewport

_EDGE_REACH = 0.25  # of a cell: how near an edge a drag must pass, and how far from its ends


class Stroke:
    """One press of the button. What lies under the press settles what the whole drag does."""

    def __init__(self, maze: Maze, view: Viewport, point: Point, tool: Tool, cost: int) -> None:
        self.view, self.last, self.cost = view, point, cost
        cell, thin = view.cell_at(point), maze.passages is not None
        edge = self._edge(point, reach=0.5) if thin else None
        is_on_wall = has_wall(maze, edge) if edge else cell and not maze.is_open(cell)
        is_on_edge = thin and self._edge(point)
        if tool in ("wall", "erase") and cell in (maze.start, *maze.goals) and not is_on_edge:
            tool = "start" if cell == maze.start else "goal"
        elif tool == "wall" and is_on_wall:
            tool = "erase"
        self.tool = tool
        self.goal = min(maze.goals, key=lambda goal: math.dist(goal, cell or goal))
        self._clicked_edge = edge if tool == "wall" or (edge and has_wall(maze, edge)) else None

    def apply(self, maze: Maze, point: Point) -> Maze:
        points, self.last = list(self._line(self.last, point)), point
        cells = [cell for cell in map(self.view.cell_at, points) if cell]
        if self.tool in ("start", "goal"):
            return self._carry(maze, cells[-1]) if cells else maze
        if self.tool == "cost":
            return painted(maze, filter(maze.is_open, cells), self.cost)
        if maze.passages is None:
            return painted(maze, cells, 1 if self.tool == "erase" else 0)
        edges = {edge for edge in (*map(self._edge, points), self._clicked_edge) if edge}
        if self.tool == "erase" and not edges:
            return painted(maze, cells, 1)
        self._clicked_edge = None
        return with_edges(maze, edges, walled=self.tool == "wall")

    def _carry(self, maze: Maze, cell: Cell) -> Maze:
        moved = with_endpoint(maze, self.goal if self.tool == "goal" else None, cell)
        self.goal = self.goal if moved is maze else cell
        return moved

    def _line(self, start: Point, end: Point) -> Iterator[Point]:
        """Points close enough that a quick drag skips no cell."""
        count = max(1, round(math.dist(start, end) / max(1, self.view.size / 5)))
        for share in (index / count for index in range(count + 1)):
            yield (
                round(start[0] + (end[0] - start[0]) * share),
                round(start[1] + (end[1] - start[1]) * share),
            )

    def _edge(self, point: Point, reach: float = _EDGE_REACH) -> Edge | None:
        """The inner edge near `point`. Near a post it could be either of two, so it is neither."""
        row, col = self.view.exact(point)
        off_row, off_col = abs(row - round(row)), abs(col - round(col))
        if (
            not self.view.cell_at(point)
            or min(off_row, off_col) > reach
            or max(off_row, off_col) < _EDGE_REACH
        ):
            return None
        if off_row < off_col:
            inner = 0 < round(row) < self.view.shape[0]
            return ((round(row) - 1, int(col)), (round(row), int(col))) if inner else None
        inner = 0 < round(col) < self.view.shape[1]
        return ((int(row), round(col) - 1), (int(row), round(col))) if inner else None
