"""The scripts that tune and try the hard Herbalism bot."""
