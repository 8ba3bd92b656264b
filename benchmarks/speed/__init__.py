"""Potager beside boardgame.io: `python -m benchmarks.speed`."""
