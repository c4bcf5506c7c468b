"""Finds or installs Pyodide's own Python version, which `pyodide py-compile` must run on."""

import shutil
import subprocess
import sys

import pytest

from build_scripts.engine.runtime import PYTHON_VERSION
from build_scripts.paths import cache_folder

VERSION = ".".join(map(str, PYTHON_VERSION))


def _is_the_one(python):
    check = f"import sys, ensurepip; sys.exit(sys.version_info[:2] != {PYTHON_VERSION})"
    found = shutil.which(str(python))
    return found and not subprocess.run([found, "-c", check], capture_output=True).returncode


def pyodides_python():
    prefix = cache_folder() / f"python-{VERSION}"
    for python in (sys.executable, f"python{VERSION}", prefix / "bin" / "python"):
        if _is_the_one(python):
            return python
    conda = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if conda is None:
        pytest.fail(f"This test needs python{VERSION} on PATH, or micromamba to install it.")
    channel = ["--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        [conda, "create", "-qy", "-p", prefix, *channel, f"python={VERSION}"], check=True
    )
    return prefix / "bin" / "python"
