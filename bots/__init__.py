"""Bots choose an action from what one seat has seen, and from nothing else."""
