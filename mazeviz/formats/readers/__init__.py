"""One reader for each family of maze file. Its docstring says how the family is recognised."""
