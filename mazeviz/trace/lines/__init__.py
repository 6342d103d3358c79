"""The lines that run between steps, with the variables that each one leaves."""
