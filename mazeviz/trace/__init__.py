"""Recording a search under a budget, and its state at any step."""
