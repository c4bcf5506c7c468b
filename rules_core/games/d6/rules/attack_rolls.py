"""One attack with real dice: what it needs, and whether it hits."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.games.d6.rules.attacks import Attack
from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.narrator import Narrator
from rules_core.games.d6.rules.penalties import Penalty
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.text import listed, signed


class Attacker(NamedTuple):
    name: str
    skill: str
    dice: Dice
    penalties: Sequence[Penalty] = ()
    character_points: int = 0


class Hit(NamedTuple):
    """How an attack roll came out. It hits with a margin of nothing or more."""

    margin: int
    hits_cover: bool = False
    backfires: bool = False

    @property
    def lands(self) -> bool:
        return self.margin >= 0


class Needed(NamedTuple):
    """An attack's difficulty, once all its dice are rolled."""

    number: int
    from_cover: int = 0


def roll_to_hit(
    attack: Attack,
    attacker: Attacker,
    narrator: Narrator,
    modifier_roll: int | None = None,
    cover_roll: int | None = None,
) -> Hit:
    name, skill, dice, penalties, points = attacker
    needed = roll_difficulty(attack, name, narrator, modifier_roll, cover_roll)
    total = narrator.roll_skill(skill, dice, penalties, points)
    return judge_attack(attack, name, total, needed, narrator)


def roll_difficulty(
    attack: Attack,
    name: str,
    narrator: Narrator,
    modifier_roll: int | None = None,
    cover_roll: int | None = None,
) -> Needed:
    """The reaction must be a total by now. Modifier dice are rolled unless their total is given."""
    reaction = attack.defence.dice if attack.defence else 0
    assert isinstance(reaction, int)
    modifiers = _roll_modifiers(attack, narrator) if modifier_roll is None else modifier_roll
    cover = _roll_cover(attack, narrator) if cover_roll is None else cover_roll
    needed = attack.terms.difficulty(reaction) + modifiers + cover
    rolled = {"from modifiers": modifiers, "from cover": cover}
    reasons = [*_reasons(attack), *(f"{signed(n)} {why}" for why, n in rolled.items() if n)]
    mode = MODE_RULES[attack.defence.mode] if attack.defence else ""
    narrator.say(f"{name} needs {needed}: {', '.join(reasons)}.", mode, *attack.rulings())
    return Needed(needed, cover)


def judge_attack(
    attack: Attack, name: str, total: int | None, against: Needed, narrator: Narrator
) -> Hit:
    """`total` is `None` when too few dice were left to roll."""
    if total is None:
        return Hit(-1)
    needed, cover = against
    bonus, limit = attack.terms.attack_bonus, attack.backfires_below
    margin = total + bonus - needed
    hit = Hit(margin, -cover <= margin < 0, limit is not None and total < limit)
    counted_as = f"{total} {signed(bonus)} for a weapon" if bonus else str(total)
    result = (
        "a hit" if hit.lands else "a miss, which hits the cover" if hit.hits_cover else "a miss"
    )
    narrator.say(f"{counted_as} against {needed}: {result}.", "d6/making-a-roll")
    if hit.backfires:
        narrator.say(
            f"That is so far short of the base difficulty that the weapon injures {name}. "
            "The gamemaster applies the damage."
        )
    return hit


def _roll_modifiers(attack: Attack, narrator: Narrator) -> int:
    dice = attack.modifier_dice
    if not dice:
        return 0
    cover = attack.cover.name if attack.cover else ""
    causes = [each for each in attack.adjustments if each.dice and each.name != cover]
    named = listed(f"{each.name.lower()} {signed_dice(each.dice)}" for each in causes)
    rules = (each.rule for each in causes)
    rolled = narrator.roll_plain(named[0].upper() + named[1:], abs(dice), None, *rules)
    return rolled if dice > 0 else -rolled


def _roll_cover(attack: Attack, narrator: Narrator) -> int:
    if not attack.cover or not attack.cover_dice:
        return 0
    return narrator.roll_plain(attack.cover.name, attack.cover_dice, None, "d6/cover")


def _reasons(attack: Attack) -> list[str]:
    """What makes up the difficulty, but for dice."""
    set_by = "difficulty" if attack.difficulty else attack.base_reason.lower()
    reasons = [f"{set_by} {attack.base.number}"]
    if defence := attack.defence:
        does = "plus" if defence.mode == "full" else "replaced by"
        reasons.append(f"{does} {defence.name.lower()} {defence.dice}")
        if bonus := defence.reaction.bonus("reaction", attack.kind):
            reasons.append(f"{signed(bonus)} against bare hands")
    else:
        reasons += [f"which {each.name.lower()} doesn't cover" for each in attack.defences]
    flat = (each for each in attack.adjustments if each.flat)
    return reasons + [f"{signed(each.flat)} ({each.name.lower()})" for each in flat]
