"""Finds a package's modules, so that adding a calculator or a drawing edits no list."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def module_names(package: str) -> list[str]:
    """The modules directly inside a package, without its subpackages."""
    found = iter_modules(import_module(package).__path__)
    return sorted(module.name for module in found if not module.ispkg)


def import_all(package: str) -> list[ModuleType]:
    return [import_module(f"{package}.{name}") for name in module_names(package)]
