"""Reading, writing, naming and listing files. Nothing here knows what a maze is."""
