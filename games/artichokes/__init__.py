"""Abandon All Artichokes, by Emma Larkins (Gamewright, 2020)."""
