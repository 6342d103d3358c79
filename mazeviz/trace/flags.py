"""What can be true of a cell at one step. `State.flags` holds their sum for every cell."""

MARKED = 1
WAITING = 2  # it has an entry in the frontier
EXPANDED = 4  # it has been the current cell
FROM_GOAL = 8  # a search from both ends pushed it from the goal's side
COMBINATIONS = 16
