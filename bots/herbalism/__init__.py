"""Bots for Herbalism, and the inference that they share with the notebook."""
