"""The package, installed in an empty environment, works outside any checkout."""

import re
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support.hosts import copy_project
from tests.support.installs import assert_it_builds_a_site_that_answers, run

pytestmark = pytest.mark.slow


def pip(environment, *arguments):
    run(sys.executable, "-m", "pip", "--python", environment / "bin/python", *arguments)


def install_wheel(project, environment):
    run(sys.executable, "-m", "build", "--wheel", project)
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    pip(environment, "install", "--no-compile", *project.glob("dist/*.whl"))
    # On any Python this one then compiles under Node.
    pip(environment, "uninstall", "--yes", "pyodide-build")


def test_the_wheel_builds_a_site_that_answers(tmp_path, site, empty_cache, new_context):
    assert_it_builds_a_site_that_answers(install_wheel, "node", tmp_path, empty_cache, new_context)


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
