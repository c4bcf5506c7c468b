"""What one kind of fighter brings to an encounter, in sentences."""

from collections.abc import Iterator

from rules_core.games.d6.encounter.plights import Sort
from rules_core.games.d6.fight.pools import damage_pool, resisting_pool
from rules_core.games.d6.fight.strikes import attack_pool
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.difficulty import RANGES


def brings(name: str, sort: Sort, distance: int) -> Iterator[str]:
    who, weapon = sort.start.who, sort.weapon
    if who.is_out:
        yield f"{name} is out of the fight before it starts."
        return
    yield (
        f"{name} fights with {f'the {weapon.name.lower()}' if weapon else 'bare hands'}, "
        f"rolling {attack_pool(who, weapon)} to hit and {damage_pool(who, weapon)} for damage."
    )
    energy, physical = resisting_pool(who, "energy"), resisting_pool(who, "physical")
    yield f"They resist energy damage with {energy}, and physical damage with {physical}."
    if sort.reach < distance:
        yield f"They must come within {sort.reach} m, and move {sort.move} m a round."
    elif kind_of(weapon) == "ranged":
        band = RANGES[sort.range_at[distance]].name.lower()
        yield f"For that weapon, {distance} m is {band}."
