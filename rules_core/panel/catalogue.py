"""Finds panels, and through them every kind of stored document."""

from typing import Any

from rules_core.discovery import class_in, module_names
from rules_core.panel.base import Panel
from rules_core.storage import Document

_PACKAGE = "rules_core.panels"


def find(id: str) -> type[Panel[Any]]:
    name = id.replace("-", "_")
    if name not in module_names(_PACKAGE):
        raise KeyError(id)
    return class_in(f"{_PACKAGE}.{name}", Panel)


def everything() -> list[type[Panel[Any]]]:
    return [find(name) for name in module_names(_PACKAGE)]


def documents() -> dict[str, Document[Any]]:
    return {panel.document.name: panel.document for panel in everything()}
