"""The child process in which all of that happens."""
