"""Jobs, routes and commands are one to a module, and are found by listing their package."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any


def names(package: str) -> list[str]:
    modules = iter_modules(import_module(package).__path__)
    return [module.name for module in modules if not module.name.startswith("_")]


def discover(package: str, attribute: str) -> dict[str, Any]:
    return {name: getattr(import_module(f"{package}.{name}"), attribute) for name in names(package)}
