"""The scripts that make the bots' numbers."""
