"""Finding what a run answered, in whatever form it came."""
