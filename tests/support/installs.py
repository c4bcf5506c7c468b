"""What the package must do once it is installed in an empty environment."""

import json
import os
import shutil
import subprocess

from build_scripts.paths import cache_folder
from build_scripts.server import SiteServer
from tests.support.cases import exactly
from tests.support.hosts import copy_project
from tests.support.pages import Widget


def run(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished


def assert_it_builds_a_site_that_answers(install, compiler, folder, empty_cache, new_context):
    """The test must also use the `site` fixture, whose build leaves the playtest's figures."""
    environment, empty = folder / "environment", folder / "empty"
    empty.mkdir()
    # Those figures take most of a first build, and don't depend on how it was installed.
    shutil.copytree(cache_folder() / "playtest", folder / "cache" / "playtest")
    install(copy_project(folder / "project"), environment)
    (folder / "project").rename(folder / "gone")

    def base_odds(*arguments):
        return run(
            environment / "bin/base-odds", *arguments, cwd=empty, env=os.environ | empty_cache
        )

    answer = base_odds("calc", "d6-roll", "dice=1D", "--json").stdout
    assert json.loads(answer)["figures"]["mean"] == exactly(4.2)
    assert f"for the browser ({compiler})" in base_odds("build", "--out", "site").stderr
    with SiteServer(empty / "site") as server:
        widget = Widget.open(new_context(server).new_page(), "d6-roll", {"dice": "1D"})
        assert widget.figures()["mean"] == exactly(4.2)
