"""Lessons, hints and puzzles, and how far a player has come."""
