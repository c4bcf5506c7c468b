import subprocess
import sys

DRAW_ALONE = """
from rules_core.forms.report import Face, Tray
from rules_core.games.snap_roll.rules.dice import Pool
from rules_core.render.canvas import Canvas, draw
print(draw(Tray([Face(4)]), Canvas("")), draw(Pool(ability=1), Canvas("")))
"""


def test_a_block_is_drawn_whatever_else_has_been_imported():
    html = subprocess.check_output([sys.executable, "-c", DRAW_ALONE], text=True)
    assert "Die: 4" in html
    assert "1 green Ability" in html
