"""Following a run line by line, and finding the frontier among its containers."""
