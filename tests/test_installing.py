"""The package, installed in an empty environment, works outside any checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from build_scripts.paths import cache_folder
from build_scripts.server import SiteServer
from tests.support.cases import exactly
from tests.support.hosts import copy_project
from tests.support.pages import Widget
from tests.support.pythons import pyodides_python

pytestmark = pytest.mark.slow


def run(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished


def pip(environment, *arguments):
    run(sys.executable, "-m", "pip", "--python", environment / "bin/python", *arguments)


def install_wheel(project, environment):
    run(sys.executable, "-m", "build", "--wheel", project)
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    pip(environment, "install", "--no-compile", *project.glob("dist/*.whl"))
    # On any Python this one then compiles under Node.
    pip(environment, "uninstall", "--yes", "pyodide-build")


def install_from_git(project, environment):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *arguments, cwd=project)
    run(pyodides_python(), "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--no-compile", f"git+{project.as_uri()}")


@pytest.mark.parametrize(
    ("install", "compiler"), [(install_wheel, "node"), (install_from_git, "py-compile")]
)
@pytest.mark.usefixtures("site")
def test_it_builds_a_site_that_answers(tmp_path, empty_cache, new_context, install, compiler):
    environment, empty = tmp_path / "environment", tmp_path / "empty"
    empty.mkdir()
    # The playtest's figures take most of a first build, and don't depend on how it was installed.
    shutil.copytree(cache_folder() / "playtest", tmp_path / "cache" / "playtest")
    install(copy_project(tmp_path / "project"), environment)
    (tmp_path / "project").rename(tmp_path / "gone")

    command, options = (
        environment / "bin/base-odds",
        {"cwd": empty, "env": os.environ | empty_cache},
    )
    answer = run(command, "calc", "d6-roll", "dice=1D", "--json", **options).stdout
    assert json.loads(answer)["figures"]["mean"] == exactly(4.2)
    assert (
        f"for the browser ({compiler})" in run(command, "build", "--out", "site", **options).stderr
    )
    with SiteServer(empty / "site") as server:
        widget = Widget.open(new_context(server).new_page(), "d6-roll", {"dice": "1D"})
        assert widget.figures()["mean"] == exactly(4.2)


def test_serve_prints_its_address_and_rebuilds_when_a_table_changes(tmp_path):
    project = copy_project(tmp_path / "project")
    command = [sys.executable, "-m", "build_scripts", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as serving:
        try:
            address = re.search(r"http://\S+", serving.stdout.readline())[0] + "d6/dice/"
            table = project / "tables/d6/difficulties.yaml"
            good = table.read_text("utf-8")
            table.write_text(good.replace("span: 6-10", "span: 7-10"), "utf-8")
            assert serving.stdout.readline() == "Kept the last good site.\n"
            assert "Heroic" in urlopen(address).read().decode()
            table.write_text(good.replace("name: Heroic", "name: Legendary"), "utf-8")
            assert serving.stdout.readline() == "Rebuilt.\n"
            assert "Legendary" in urlopen(address).read().decode()
        finally:
            serving.terminate()
