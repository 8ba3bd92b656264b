"""Logging. No message may hold a token, an address, a hand or a seed."""

import logging


def configure(role: str) -> None:
    logging.basicConfig(level=logging.WARNING, format=f"%(asctime)s {role}: %(message)s")
