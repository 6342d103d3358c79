"""The queue or stack: where its entries go, how they move, and its drawing."""
