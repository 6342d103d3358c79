"""Running, tracing and judging other people's solvers, always in a child process."""
