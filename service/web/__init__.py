"""The pages. They are clients of the API like any other, with a cookie for a token."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Flask

from service.web import assets, layout, pages, responses, session


def install(app: Flask) -> None:
    found = [
        import_module(f"{pages.__name__}.{each.name}") for each in iter_modules(pages.__path__)
    ]
    for module in (session, responses, assets, layout, *found):
        app.register_blueprint(module.blueprint)
