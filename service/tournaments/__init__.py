"""A tournament's use cases, and the work that carries it from round to round."""
