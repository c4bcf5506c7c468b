"""Saved D6 characters."""

from rules_core.games.d6.rules.characters import Character, weapons_by_id
from rules_core.games.d6.rules.equipment import ARMOUR, CHARACTERS
from rules_core.storage import Document
from rules_core.storage.members import by_name, name_of, require_own_names
from rules_core.tables import row_type
from rules_core.text import counted


@row_type
class Characters:
    members: tuple[Character, ...] = ()

    def __post_init__(self) -> None:
        require_own_names(self.members)


D6_CHARACTERS = Document(
    "d6-characters",
    Characters,
    title="D6 characters",
    shown_on="saved",
    summary=lambda saved: counted(len(saved.members), "character"),
    contents=lambda saved: by_name(saved.members),
)


def ready_made() -> tuple[Character, ...]:
    return tuple(
        Character(
            name=row.name,
            dexterity=row.dexterity,
            strength=row.strength,
            skills={name.lower(): code for name, code in row.skills.items()},
            weapons=(row.weapon,) if row.weapon else (),
            armour=row.armour,
        )
        for row in CHARACTERS
    )


def missing_gear(character: Character) -> list[str]:
    """The ids of the weapons and armour that this edition lacks."""
    known = weapons_by_id()
    worn = [character.armour] if character.armour and not character.suit else []
    return [id for id in character.weapons if id not in known] + worn


def summary(character: Character) -> str:
    codes = {"Dexterity": character.dexterity, "Strength": character.strength, **character.skills}
    gear = [name_of(weapons_by_id(), id) for id in character.weapons]
    gear += [name_of(ARMOUR.by_id, character.armour)] if character.armour else []
    return ". ".join([", ".join(f"{name} {code}" for name, code in codes.items()), *gear])
