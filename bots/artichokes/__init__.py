"""Bots for Abandon All Artichokes."""
