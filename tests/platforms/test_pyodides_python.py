"""On Pyodide's own Python version, the bytecode comes from `pyodide py-compile`."""

from tests.support.installs import assert_it_builds_a_site_that_answers, run
from tests.support.pythons import pyodides_python


def install_from_git(project, environment):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *arguments, cwd=project)
    run(pyodides_python(), "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--no-compile", f"git+{project.as_uri()}")


def test_a_git_url_builds_a_site_that_answers(tmp_path, site, empty_cache, new_context):
    assert_it_builds_a_site_that_answers(
        install_from_git, "py-compile", tmp_path, empty_cache, new_context
    )
