"""One search per file. Each repeats its loop on purpose, so that two can be read side by side."""
