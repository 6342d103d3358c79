"""Runs as PNG, GIF and PDF files."""
