"""Seeded maze makers. All but `scatter` yield the doors of a spanning tree over a grid of rooms."""
