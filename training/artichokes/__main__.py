"""Remakes all the numbers of the Artichokes bots: `python -m training.artichokes`."""

from training.artichokes import hard, normal

normal.main()
hard.main()
