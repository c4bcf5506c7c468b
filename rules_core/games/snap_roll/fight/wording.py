"""A craft in words."""

from rules_core.games.snap_roll.fight.state import Craft, Critical
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.snap import PROTECTIONS
from rules_core.text import counted

FRAME_LABELS = {
    "silhouette": "Silhouette",
    "top_speed": "Top speed",
    "handling": "Handling",
    "armour": "Armour",
    "hull_threshold": "Hull threshold",
    "strain_threshold": "System strain threshold",
    "fore": "Fore defence",
    "aft": "Aft defence",
}


def critical_name(critical: Critical) -> str:
    row = CRITICAL_HITS.by_id.get(critical.hit)
    return row.name if row else critical.hit


def standing(craft: Craft) -> str:
    """A sentence on what it has left."""
    if craft.why_out:
        return f"Out of the fight: {craft.why_out}."
    if craft.minions:
        return f"{craft.flying} of {craft.minions} craft left."
    return f"{counted(craft.rolls_left, 'Snap Roll') if craft.rolls_left else 'No Snap Roll'} left."


def values(craft: Craft) -> dict[str, str]:
    """Everything that can be corrected by hand, for saying what was."""
    shown = {
        "Name": craft.name,
        **{label: getattr(craft.built, key) for key, label in FRAME_LABELS.items()},
        "Agility": craft.agility,
        "Gunnery": craft.gunnery,
        "Piloting": craft.piloting,
        "Pilot's threshold": craft.pilot_threshold,
        "Rival": "yes" if craft.rival else "no",
        "Protection": PROTECTIONS[craft.protection],
        "Craft in the group": craft.minions,
        "Speed": craft.speed,
        "Hull trauma": craft.hull_trauma,
        "System strain": craft.system_strain,
        "Pilot strain": craft.pilot_strain,
        "Lost to Critical Hits": craft.lost_to_criticals,
        "Destroyed": "yes" if craft.destroyed else "no",
    }
    for mount in craft.mounts:
        shown[f"{mount.gun.name} fired"] = craft.shots_fired.get(mount.weapon, 0)
        shown[f"{mount.gun.name} ready in round"] = craft.ready_in_round.get(mount.weapon, 0)
    return {label: str(value) for label, value in shown.items()}
