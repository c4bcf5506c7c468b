import pytest

from build_scripts.engine import runtime
from build_scripts.errors import BuildError
from build_scripts.npm import node


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BASE_ODDS_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("BASE_ODDS_PYODIDE", raising=False)
    node.cache_clear()
    yield
    node.cache_clear()


def fake_tool(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"`node` is not on PATH.*Node.js 18"):
        runtime.folder()


def test_an_old_node_is_named(tmp_path, monkeypatch):
    fake_tool(tmp_path, "node", "echo v16.20.0")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"v16.20.0 is too old"):
        runtime.folder()


@pytest.mark.parametrize(
    ("npm", "message"),
    [(f"echo other > pyodide-{runtime.VERSION}.tgz", "wrong hash"), ("exit 1", "To build offline")],
)
def test_a_bad_download_is_announced_refused_and_not_kept(
    tmp_path, monkeypatch, capsys, npm, message
):
    fake_tool(tmp_path, "node", "echo v20.0.0")
    fake_tool(tmp_path, "npm", npm)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=message):
        runtime.folder()
    assert "Fetching Pyodide" in capsys.readouterr().err
    assert not (tmp_path / "cache").exists()


def test_a_local_copy_is_checked_too(tmp_path, monkeypatch):
    (tmp_path / "pyodide.tgz").write_text("other")
    monkeypatch.setenv("BASE_ODDS_PYODIDE", str(tmp_path / "pyodide.tgz"))
    with pytest.raises(BuildError, match=r"pyodide\.tgz has the wrong hash"):
        runtime.folder()
