"""Critical Hits on a craft: rolling one, what it does at once, and how it passes."""

from dataclasses import replace

from rules_core.fights.log import Account
from rules_core.games.snap_roll.fight.state import Craft, Critical, Zone
from rules_core.games.snap_roll.rules.criticals import (
    CriticalHit,
    critical_hit,
    modifier,
    roll_percentile,
)
from rules_core.probability import RandomSource
from rules_core.text import counted

_RULE = "snap-roll/critical-hit"


def roll_critical(
    craft: Craft, payments: int, typed: int | None, random: RandomSource, account: Account
) -> CriticalHit:
    rolled = roll_percentile(random) if typed is None else typed
    earlier, further = len(craft.criticals), payments - 1
    total = rolled + modifier(earlier, further)
    parts = [
        f"Critical Hit: {rolled}{'' if typed is None else ', as rolled at the table'}",
        f"+{modifier(earlier)} for {counted(earlier, 'earlier hit')}" if earlier else "",
        f"+{modifier(0, further)} for {counted(further, 'further payment')}" if further else "",
        f"making {total}" if total != rolled else "",
    ]
    account.say(", ".join(filter(None, parts)) + ".", _RULE)
    return critical_hit(total)


def lose_minion(group: Craft, account: Account) -> Craft:
    account.say("The Critical Hit removes one craft.", "snap-roll/minion-criticals")
    return replace(group, lost_to_criticals=group.lost_to_criticals + 1)


def inflict(craft: Craft, hit: CriticalHit, zone: Zone, round: int, account: Account) -> Craft:
    account.say(f"{hit.name}: {hit.effect}", hit.reference)
    undefended = craft.frame.undefended
    if hit.undefended_strain or hit.undefended_armour_loss:
        has = "no defence" if undefended else f"defence, and was hit {zone}"
        account.say(f"{craft.name} has {has}.", "snap-roll/without-defence")
    strain = hit.system_strain + (hit.undefended_strain if undefended else 0)
    return replace(
        craft,
        criticals=(*craft.criticals, Critical(hit.id, zone, round)),
        system_strain=craft.system_strain + strain,
        pilot_strain=craft.pilot_strain + hit.crew_strain,
        destroyed=craft.destroyed or hit.destroys == "now",
    )


def end_round(craft: Craft, round: int, account: Account) -> Craft:
    passing, breaks_up = set(), False
    for critical, hit in craft.in_force:
        due = critical.round < round
        if hit.temporary and (due or critical.stage == "felt"):
            account.say(f"{craft.name}: {hit.name} passes.", "snap-roll/passing-criticals")
            passing.add(critical)
        if hit.destroys == "next-round" and due and not craft.destroyed:
            account.say(f"{craft.name}: {hit.name} destroys it.", _RULE)
            breaks_up = True
    aged = (each._replace(stage="passed") if each in passing else each for each in craft.criticals)
    return replace(craft, criticals=tuple(aged), destroyed=craft.destroyed or breaks_up)
