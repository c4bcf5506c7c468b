import hashlib
import io
import tarfile

import pytest

from build_scripts.cache import cached
from build_scripts.npm import Package

DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "changed": lambda file: file.write_bytes(file.read_bytes()[:-1] + b"?"),
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BASE_ODDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@each_damage
def test_a_damaged_result_is_made_again_once(cache, damage):
    made = []

    def make():
        made.append(1)
        return b"result"

    cached("kind", "key", make)
    damage(*(cache / "kind").iterdir())
    assert [cached("kind", "key", make) for _ in range(2)] == [b"result"] * 2
    assert len(made) == 2


def test_a_cache_that_cannot_be_written_does_not_stop_a_build(cache, capsys):
    cache.write_text("not a folder")
    assert cached("kind", "key", lambda: b"result") == b"result"
    assert "can't be written" in capsys.readouterr().err


@each_damage
@pytest.mark.parametrize(
    ("names", "fetches"), [(["dist/a.js"], 1), (["dist/a.js", "package.tgz"], 2)]
)
def test_a_damaged_package_is_mended(monkeypatch, damage, names, fetches):
    buffer, fetched = io.BytesIO(), []
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        member = tarfile.TarInfo("package/dist/a.js")
        member.size = 4
        tar.addfile(member, io.BytesIO(b"code"))
    archive = buffer.getvalue()
    monkeypatch.setattr(Package, "_download", lambda _: fetched.append(1) or archive)
    monkeypatch.setattr("build_scripts.npm._stamp", lambda _: object())  # As in a later build.
    package = Package("Small", "1", hashlib.sha256(archive).hexdigest(), ("dist/a.js",))

    folder = package.folder()
    for name in names:
        damage(folder / name)
    assert (package.folder() / "dist/a.js").read_bytes() == b"code"
    assert len(fetched) == fetches
