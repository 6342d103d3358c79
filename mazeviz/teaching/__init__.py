"""What a trace means to a learner: sentences, listings, tables and questions."""
