"""Learning from the program's own run where its maze comes in."""
