"""Guessing a call or a layout of input, where its own run teaches nothing."""
