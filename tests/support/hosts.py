"""A host that can misbehave, and copies of the project that a test may change."""

import shutil
import subprocess
import sys
from threading import Event

from build_scripts.paths import PROJECT
from build_scripts.server import SiteServer

SOURCES = ["rules_core", "build_scripts", "tables", "docs"]
FILES = ["mkdocs.yml", "pyproject.toml", "README.md", "LICENSE", ".gitignore"]


class Host(SiteServer):
    """`faults` maps the end of a file's name to a function from its content to what is sent."""

    def __init__(self, site, **options):
        super().__init__(site, **options)
        self.faults = {}
        self.requested = []

    def read(self, name):
        self.requested.append(name)
        content = super().read(name)
        for ending, fault in list(self.faults.items()):
            if name.endswith(ending):
                return fault(content)
        return content

    def hold(self, ending):
        """Keeps a file back until the returned event is set."""
        released = Event()
        self.faults[ending] = lambda content: content if released.wait(120) else None
        return released


def missing(content):
    return None


def truncated(content):
    return content[: len(content) // 2]


def dropped(content):
    raise ConnectionAbortedError


def for_a_while(times, fault):
    """The fault, for the first few requests only."""
    left = iter(range(times))
    return lambda content: content if next(left, None) is None else fault(content)


def copy_project(target):
    for folder in SOURCES:
        shutil.copytree(
            PROJECT / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in FILES:
        shutil.copy(PROJECT / file, target)
    return target


def base_odds(project, *arguments):
    """Runs the command of a copy of the project."""
    command = [sys.executable, "-m", "build_scripts", *arguments]
    return subprocess.run(
        command, cwd=project, check=True, stdout=subprocess.PIPE, text=True
    ).stdout
