"""Finding a grid in a picture, and checking it against the pixels."""
