"""How the columns of the vehicles' page are read from a site owner's spreadsheet."""

import re
from collections.abc import Mapping

from build_scripts.overlay.page_columns import PageColumns, matching, passed_over
from rules_core.errors import BadValueError
from rules_core.games.snap_roll.rules.vehicles import VEHICLES, WEAPONS
from rules_core.text import quoted, squashed

_RATED = {"linked": "linked", "breach": "breach", "slowfiring": "slow_firing"}


def _qualities(cell: str) -> Mapping[str, str]:
    found = dict.fromkeys(_RATED.values(), "0") | {"ion": "no"}
    for quality in filter(str.strip, re.split("[,;]", cell)):
        match = re.fullmatch(r"([a-z]+)([0-9]+)", squashed(quality))
        if squashed(quality) == "ion":
            found["ion"] = "yes"
        elif match and match[1] in _RATED:
            found[_RATED[match[1]]] = match[2]
        else:
            known = "Linked 1, Breach 4, Slow-Firing 1 or Ion"
            raise BadValueError(f"{quoted(quality.strip())} is not like {known}")
    return found


CRAFT = PageColumns(
    VEHICLES,
    {
        "cut": passed_over,
        "rolls": passed_over,
        "system_strain": matching(r"(?P<strain_threshold>\d+)", "10, a single number"),
        "defence": matching(r"(?P<defence_fore>\d+) */ *(?P<defence_aft>\d+)", "1/0, fore and aft"),
    },
)
GUNS = PageColumns(WEAPONS, {"qualities": _qualities})
