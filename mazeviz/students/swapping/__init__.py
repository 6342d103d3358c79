"""Giving the program another maze, at the place where its own came in."""
