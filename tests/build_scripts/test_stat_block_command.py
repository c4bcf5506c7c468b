import json

import pytest

from build_scripts.cli import main
from tests.support.samples import SAMPLES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_prints_characters_and_craft(tmp_path, capsys, encoding):
    file = tmp_path / "blocks.txt"
    file.write_text((SAMPLES / "stat-blocks.txt").read_text("utf-8"), encoding)
    assert main(["stat-block", str(file)]) == 0
    hunter, _, lurker, ship = json.loads(capsys.readouterr().out)
    assert (hunter["skills"]["dodge"], hunter["unread"]) == ("5D+2", ["parry 4D"])
    assert hunter["weapons"][0].items() >= {"damage": "5D+2", "fire_control": None}.items()
    assert (lurker["attributes"]["strength"], lurker["attributes"]["technical"]) == ("5D", None)
    assert (ship["manoeuvrability"], ship["hull"], ship["shields"]) == ("1D+2", "3D+1", None)
    assert [each["fire_control"] for each in ship["weapons"]] == ["2D", None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"hello", "No stat block"), (b"a" * 100_001, "100 kB"), (b"a\x01\x02", "not plain text")],
    ids=["no block", "too long", "binary"],
)
def test_bad_input_is_one_line(tmp_path, capsys, content, cause):
    (tmp_path / "bad").write_bytes(content)
    assert main(["stat-block", str(tmp_path / "bad")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
