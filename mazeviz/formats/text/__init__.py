"""What the readers of text share: finding the grid, splitting it, and reading its header."""
