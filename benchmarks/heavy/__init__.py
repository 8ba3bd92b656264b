"""A quiet table beside one heavy user."""
