"""Damage and resistance as a reader gives them, with Strength, a maximum and armour."""

from typing import NamedTuple

from rules_core.forms.form import Form
from rules_core.forms.report import Block, Link, Offer, Step
from rules_core.games.d6.forms.combat_fields import grenade_fills
from rules_core.games.d6.rules.blows import damage_code, protection, resistance
from rules_core.games.d6.rules.codes import Code, DamageCode, Dice
from rules_core.games.d6.rules.damage import CHART, UNCONSCIOUS
from rules_core.games.d6.rules.equipment import GRENADES, Armour, DamageType, Weapon
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.text import MINUS


def outcome_names() -> dict[str, str]:
    """What to call each result and state, by id."""
    return {row.id: row.name for row in (*INJURIES, *CHART)} | {UNCONSCIOUS: "Unconscious"}


def damage_dice(damage: DamageCode | int, strength: Code, maximum: Code | None = None) -> Dice:
    return damage if isinstance(damage, int) else damage_code(damage, strength, maximum)


def with_strength_said(damage: DamageCode | int, strength: Code, rolled: Dice) -> dict[str, str]:
    """Strength is folded away in a form, so say beside the damage what it made of it."""
    if isinstance(damage, int) or not damage.adds_strength:
        return {}
    return {"damage": f"It is {rolled} with Strength {strength}, which is set below."}


def ring_offers(
    damage: DamageCode | int, key: str = "damage", weapon: Weapon | None = None
) -> list[Block]:
    """A blast is worked out for its nearest ring. The others, and the throw, are a tap away."""
    if isinstance(damage, int) or not damage.outer_rings:
        return []
    offers = (
        Offer(f"Use ring {number} of the blast: {code}", {key: str(code)})
        for number, code in enumerate(damage.outer_rings, 2)
    )
    like = (each for each in (weapon, *GRENADES) if each and each.radii and each.damage == damage)
    inputs = grenade_fills(known) if (known := next(like, None)) else {"damage": str(damage)}
    # Of a code's characters, only the plus means something else in an address.
    query = "&".join(f"{name}={text.replace('+', '%2B')}" for name, text in inputs.items())
    address = f"calculators/d6-grenade/?{query.replace(MINUS, '-').replace(' ', '+')}"
    return [*offers, Link("Work out the throw and its scatter", address)]


def armour_steps(added: Code, resists: Dice, kind: DamageType | None) -> list[Step]:
    """`kind` is given where the armour's dice depend on it."""
    if added == Code(0):
        return []
    if isinstance(resists, int):
        return [Step(f"The rolled {resists} is taken to include the armour.", "d6/resisting")]
    against = f" against {kind} damage" if kind else ""
    return [Step(f"Armour adds {added}{against}, which makes {resists}.", "d6/resisting")]


class Blow(NamedTuple):
    weapon: Weapon | None
    damage: DamageCode | int
    strength: Code
    maximum: Code | None
    damage_type: DamageType
    resistance: Dice
    suit: Armour | None
    armour: Code | None

    @staticmethod
    def from_form(form: Form) -> "Blow":
        """From a form that has a field of each of these names."""
        return Blow(*(getattr(form, key) for key in Blow._fields))

    @property
    def damage_dice(self) -> Dice:
        return damage_dice(self.damage, self.strength, self.maximum)

    @property
    def with_strength(self) -> Code | None:
        """Strength plus the weapon, before any maximum, if the damage is of that kind."""
        if isinstance(self.damage, int) or not self.damage.adds_strength:
            return None
        return self.strength.plus(self.damage.code)

    @property
    def protection(self) -> Code:
        return protection(self.suit, self.damage_type, self.armour)

    @property
    def resistance_dice(self) -> Dice:
        return resistance(self.resistance, self.protection)

    @property
    def target_strength_dice(self) -> int | None:
        return None if isinstance(self.resistance, int) else self.resistance.dice

    def meanings(self) -> dict[str, str]:
        return with_strength_said(self.damage, self.strength, self.damage_dice)

    def steps(self) -> list[Step]:
        steps = []
        if combined := self.with_strength:
            rolled = self.damage_dice
            held = f", held to the maximum of {rolled}" if combined != rolled else ""
            text = f"{self.damage} with Strength {self.strength} is {combined}{held}."
            steps.append(Step(text, "d6/melee-damage"))
        kind = self.damage_type if self.suit else None
        return steps + armour_steps(self.protection, self.resistance_dice, kind)

    def rulings(self) -> list[str]:
        rulings = []
        if self.weapon and self.weapon.ruling and self.suit:
            rulings.append(f"d6/{self.weapon.ruling}")
        combined, maximum = self.with_strength, self.maximum
        if combined and maximum and combined.dice < maximum.dice and combined != self.damage_dice:
            rulings.append("d6/maximum-with-pips")
        return rulings
