"""Holds the code to the architecture page."""

import ast
import sys

import pytest

from build_scripts.engine.bundle import browser_sources
from build_scripts.paths import PROJECT

GAMES = ["d6", "narrative", "rhand"]
ABOVE_THE_GAMES = ["calculators", "panels", "render", "browser"]
FORBIDDEN = {
    "probability": [*GAMES, "tables", "framework", *ABOVE_THE_GAMES],
    "tables": [*GAMES, "framework", *ABOVE_THE_GAMES],
    "framework": [*GAMES, *ABOVE_THE_GAMES],
    **{game: [*(other for other in GAMES if other != game), *ABOVE_THE_GAMES] for game in GAMES},
    "calculators": ["panels", "render", "browser"],
    "render": ["browser"],
}


def imports(sources):
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_browser_needs_only_the_standard_library():
    packages = {name.partition(".")[0] for name in imports(browser_sources().values())}
    assert packages - set(sys.stdlib_module_names) == {"rules_core"}


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_a_layer_imports_nothing_above_or_beside_it(layer):
    own = [
        code for name, code in browser_sources().items() if name.startswith(f"rules_core/{layer}/")
    ]
    used = {name.split(".")[1] for name in imports(own) if name.startswith("rules_core.")}
    assert own
    assert not used & set(FORBIDDEN[layer])


def test_only_the_adapter_knows_mkdocs():
    users = {
        file.name
        for file in (PROJECT / "build_scripts").rglob("*.py")
        if any(name.startswith("mkdocs") for name in imports([file.read_bytes()]))
    }
    assert users == {"mkdocs_plugin.py", "output.py"}
