"""How the columns of the vehicles' page are read from a site owner's spreadsheet."""

from collections.abc import Mapping

from build_scripts.overlay.page_columns import PageColumns, matching, passed_over
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.games.snap_roll.rules.weapons import WEAPONS, read_qualities


def _qualities(cell: str) -> Mapping[str, str]:
    ratings = read_qualities(cell).ratings.items()
    return {
        key: ("yes" if has else "no") if type(has) is bool else str(has) for key, has in ratings
    }


_DEFENCE = (
    r"(?P<defence_fore>\d+) */ *(?P<defence_aft>\d+)"
    r"(?: */ *(?P<defence_port>\d+) */ *(?P<defence_starboard>\d+))?"
)
CRAFT = PageColumns(
    VEHICLES,
    {
        "cut": passed_over,
        "rolls": passed_over,
        "kind_name": lambda cell: {"kind": "-".join(cell.lower().split())},
        "system_strain": matching(r"(?P<strain_threshold>\d+)", "10, a single number"),
        "defence": matching(_DEFENCE, "1/0, fore and aft"),
    },
)
GUNS = PageColumns(WEAPONS, {"qualities": _qualities})
