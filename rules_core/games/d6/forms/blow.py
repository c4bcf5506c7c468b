"""Damage and resistance as a reader gives them, with Strength, a maximum and armour."""

from typing import NamedTuple

from rules_core.forms.form import Form
from rules_core.forms.report import Block, Link, Offer, Step
from rules_core.games.d6.forms.combat_fields import grenade_fills
from rules_core.games.d6.rules.blows import damage_code, protection, resistance
from rules_core.games.d6.rules.codes import Code, DamageCode, Dice
from rules_core.games.d6.rules.damage import CHART, NO_EFFECT, UNCONSCIOUS, Result
from rules_core.games.d6.rules.equipment import GRENADES, Armour, DamageType, Weapon
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.text import MINUS


def outcome_names() -> dict[str, str]:
    """What to call each result and state, by id."""
    return {row.id: row.name for row in (*INJURIES, *CHART)} | {UNCONSCIOUS: "Unconscious"}


def as_state(result: Result) -> str:
    """To follow "the target is"."""
    return "not harmed" if result.id == NO_EFFECT else result.name.lower()


def damage_dice(damage: DamageCode | int, strength: Code, maximum: Code | None = None) -> Dice:
    return damage if isinstance(damage, int) else damage_code(damage, strength, maximum)


def with_strength_said(damage: DamageCode | int, strength: Code, rolled: Dice) -> dict[str, str]:
    """Strength is folded away in a form, so say beside the damage what it made of it."""
    if isinstance(damage, int) or not damage.adds_strength:
        return {}
    return {"damage": f"With Strength {strength}, that is {rolled}. You can change Strength below."}


def ring_offers(
    damage: DamageCode | int, key: str = "damage", weapon: Weapon | None = None
) -> list[Block]:
    """A blast is worked out for its nearest ring. The others, and the throw, are a tap away."""
    if isinstance(damage, int) or not damage.outer_rings:
        return []
    offers = (
        Offer(f"Further out: ring {number} of the blast, {code}", {key: str(code)})
        for number, code in enumerate(damage.outer_rings, 2)
    )
    like = (each for each in (weapon, *GRENADES) if each and each.radii and each.damage == damage)
    inputs = grenade_fills(known) if (known := next(like, None)) else {"damage": str(damage)}
    # Of a code's characters, only the plus means something else in an address.
    query = "&".join(f"{name}={text.replace('+', '%2B')}" for name, text in inputs.items())
    address = f"calculators/d6-grenade/?{query.replace(MINUS, '-').replace(' ', '+')}"
    return [*offers, Link("Work out the throw and its scatter", address)]


class Resisting(NamedTuple):
    """A target's Strength and armour, against one kind of damage."""

    resistance: Dice
    suit: Armour | None
    damage_type: DamageType
    armour: Code | None

    @staticmethod
    def from_form(form: Form) -> "Resisting":
        """From a form that has a field of each of these names."""
        return Resisting(*(getattr(form, key) for key in Resisting._fields))

    @property
    def protection(self) -> Code:
        return protection(self.suit, self.damage_type, self.armour)

    @property
    def dice(self) -> Dice:
        return resistance(self.resistance, self.protection)

    @property
    def strength_dice(self) -> int | None:
        return None if isinstance(self.resistance, int) else self.resistance.dice

    def steps(self) -> list[Step]:
        if (added := self.protection) == Code(0):
            return []
        if isinstance(self.resistance, int):
            text = f"The target's total of {self.resistance} is taken to include the armour."
        else:
            against = f" against {self.damage_type} damage" if self.suit else ""
            text = f"Armour adds {added}{against}, so the target resists with {self.dice}."
        return [Step(text, "d6/resisting")]


class Blow(NamedTuple):
    weapon: Weapon | None
    damage: DamageCode | int
    strength: Code
    maximum: Code | None
    resisting: Resisting

    @staticmethod
    def from_form(form: Form) -> "Blow":
        """From a form that has a field of each of these names, and those of `Resisting`."""
        weapon, damage, strength, maximum = (getattr(form, key) for key in Blow._fields[:-1])
        return Blow(weapon, damage, strength, maximum, Resisting.from_form(form))

    @property
    def damage_dice(self) -> Dice:
        return damage_dice(self.damage, self.strength, self.maximum)

    @property
    def with_strength(self) -> Code | None:
        """Strength plus the weapon, before any maximum, if the damage is of that kind."""
        if isinstance(self.damage, int) or not self.damage.adds_strength:
            return None
        return self.strength.plus(self.damage.code)

    def meanings(self) -> dict[str, str]:
        return with_strength_said(self.damage, self.strength, self.damage_dice)

    def steps(self) -> list[Step]:
        steps = []
        if combined := self.with_strength:
            rolled = self.damage_dice
            held = f", cut to the weapon's maximum of {rolled}" if combined != rolled else ""
            text = (
                f"With Strength {self.strength}, the damage of {self.damage} is {combined}{held}."
            )
            steps.append(Step(text, "d6/melee-damage"))
        return steps + self.resisting.steps()

    def rulings(self) -> list[str]:
        rulings = []
        if self.weapon and self.weapon.ruling and self.resisting.suit:
            rulings.append(f"d6/{self.weapon.ruling}")
        combined, maximum = self.with_strength, self.maximum
        if combined and maximum and combined.dice < maximum.dice and combined != self.damage_dice:
            rulings.append("d6/maximum-with-pips")
        return rulings
