"""Installs the programs that tests need, or exits and says how to."""

import os
import shutil
import subprocess
import sys

from build_scripts.paths import cache_folder


def can_use_apt():
    return os.geteuid() == 0 and shutil.which("apt-get")


def apt_install(*packages):
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    if can_use_apt():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet)
        if subprocess.run(install, env=quiet).returncode == 0:
            return
    sys.exit(f"The tests need more programs. On Debian: sudo apt-get install {' '.join(packages)}")


def conda_prefix(package):
    return cache_folder() / package.replace("=", "-")


def conda_install(package):
    conda = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if conda is None:
        sys.exit(f"The tests need {package} on PATH, or micromamba to install it.")
    channel = ["--override-channels", "--channel", "conda-forge"]
    if subprocess.run(
        [conda, "create", "-qy", "-p", conda_prefix(package), *channel, package]
    ).returncode:
        sys.exit(f"{conda} could not install {package}. Put it on PATH.")
