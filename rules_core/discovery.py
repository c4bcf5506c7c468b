"""Finds a package's modules, so that adding a calculator or a drawing edits no list."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def module_names(package: str) -> list[str]:
    """The modules directly inside a package, without its subpackages."""
    found = iter_modules(import_module(package).__path__)
    return sorted(module.name for module in found if not module.ispkg)


def import_all(package: str) -> list[ModuleType]:
    return [import_module(f"{package}.{name}") for name in module_names(package)]


def class_in(module_name: str, base: type[T]) -> type[T]:
    """The one subclass of `base` that a module defines."""
    members = vars(import_module(module_name)).values()
    classes = (item for item in members if isinstance(item, type) and issubclass(item, base))
    (found,) = (item for item in classes if item.__module__ == module_name)
    return found
