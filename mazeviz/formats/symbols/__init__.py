"""Any grid of symbols: what each symbol means, wherever the grid was found."""
