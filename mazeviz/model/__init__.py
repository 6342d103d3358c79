"""The maze, the events that a search reports, and the kinds of frontier."""
