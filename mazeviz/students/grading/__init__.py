"""Trying it on a battery of mazes, and reporting only what those prove."""
