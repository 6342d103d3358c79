"""Bytes to a Maze, one reader per family; the writer; listing a folder."""
