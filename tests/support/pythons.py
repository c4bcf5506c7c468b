"""Finds or installs Pyodide's own Python version, which `pyodide py-compile` must run on."""

import shutil
import subprocess
import sys

from build_scripts.engine.runtime import PYTHON_VERSION
from tests.support.installers import conda_install, conda_prefix

VERSION = ".".join(map(str, PYTHON_VERSION))


def _is_the_one(python):
    check = f"import sys, ensurepip; sys.exit(sys.version_info[:2] != {PYTHON_VERSION})"
    found = shutil.which(str(python))
    return found and not subprocess.run([found, "-c", check], capture_output=True).returncode


def pyodides_python():
    own = conda_prefix(f"python={VERSION}") / "bin" / "python"
    for python in (sys.executable, f"python{VERSION}", own):
        if _is_the_one(python):
            return python
    conda_install(f"python={VERSION}")
    return own
