"""Folds over entries. Nothing here writes to the log."""
