"""Maze files: finding them, reading each family into a Maze, and writing our own format."""
