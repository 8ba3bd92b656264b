"""The pages."""

from flask import Flask


def install(app: Flask) -> None:
    """Add the pages to the application."""
