"""What the window has open, and the stack of modes that shows it."""
