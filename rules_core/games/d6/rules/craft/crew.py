"""What someone at one of a craft's stations rolls."""

from rules_core.games.d6.rules.characters import Ability, Character
from rules_core.games.d6.rules.craft.guns import Gun
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.rules.skills import parts_of, skill_name
from rules_core.text import squashed


def _ability(who: Character, skill: str, *specialisations: str) -> Ability | None:
    fitting = {squashed(each).removesuffix("s") for each in specialisations if each}
    for name in who.skills:
        under, specialisation = parts_of(name)
        if under == skill_name(skill) and squashed(specialisation).removesuffix("s") in fitting:
            return who.ability(name)
    return who.ability(skill)


def piloting(who: Character, craft: Craft) -> Ability | None:
    """A fitting specialisation, then the skill, then the attribute, if their sheet has any."""
    return _ability(who, craft.skill, craft.specialisation, craft.name)


def gunnery(who: Character, gun: Gun) -> Ability | None:
    return _ability(who, gun.skill, gun.specialisation, gun.name)
