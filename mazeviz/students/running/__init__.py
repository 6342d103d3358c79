"""Running the file as it is, in surroundings that keep it from waiting, drawing or writing."""
