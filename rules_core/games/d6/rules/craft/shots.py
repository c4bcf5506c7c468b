"""One shot at a craft: its difficulty, and the dice of each of its four rolls."""

from functools import cached_property
from math import floor

from rules_core.frozen import frozen
from rules_core.games.d6.rules import causes
from rules_core.games.d6.rules.attacks import Adjustment, Attack, Defence
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.craft.charts import CRAFT_DAMAGE, chart_for, chart_odds
from rules_core.games.d6.rules.craft.guns import GunKind
from rules_core.games.d6.rules.craft.shields import NO_DICE, weakened
from rules_core.games.d6.rules.craft.vessels import Vessel, dice_ionized
from rules_core.games.d6.rules.damage import NO_EFFECT
from rules_core.games.d6.rules.difficulty import Difficulty, Range
from rules_core.games.d6.rules.locations import LOCATIONS, TORSO
from rules_core.games.d6.rules.modifiers import POSTURES, DiceModifier
from rules_core.games.d6.rules.rolls import Cause, Roll, Wild, totals
from rules_core.games.d6.rules.scale import Scale, ScaleDice, scale_dice
from rules_core.probability import IMPOSSIBLE, Chance
from rules_core.tables import Row, Span, Table, row_type
from rules_core.tables.checks import unbroken
from rules_core.text import signed


@row_type
class CraftPart(DiceModifier):
    """A part of a craft that can be aimed at."""


@row_type
class MissileTarget(Row):
    space: Span
    air: Span
    harder: int

    @property
    def modifier(self) -> str:
        return signed(self.harder)


CRAFT_PARTS = Table(
    "d6/craft-parts",
    CraftPart,
    title="Aiming at part of a craft",
    shown_on="d6/craft-combat",
    columns={"name": "Aim at", "modifier": "Added to the difficulty"},
)
MISSILE_TARGETS = Table(
    "d6/missile-targets",
    MissileTarget,
    title="Missiles against speed",
    shown_on="d6/craft-weapons",
    columns={
        "space": "Speed in space (units)",
        "air": "Speed in the air (m)",
        "modifier": "Added to the difficulty",
    },
    checks=[unbroken("space", endless=True), unbroken("air", endless=True)],
)


def missile_penalty(moved: float, *, in_space: bool) -> int:
    fits = (
        row for row in MISSILE_TARGETS if (row.space if in_space else row.air).holds(floor(moved))
    )
    return next((row.harder for row in fits), 0)


def may_aim(weapon: Scale, target: Scale) -> bool:
    return weapon.dice <= target.dice


def with_fire_control(gunner: Roll, fire_control: Code | None, ionized: int) -> Roll:
    """A gunner's roll, with what so many ionized controls leave of the weapon's fire control."""
    return gunner.plus(causes.fire_control(weakened(fire_control, dice_ionized(ionized))))


def with_ionization(damage: Roll, ionized: int) -> Roll:
    """A weapon's damage roll, less what so many ionized controls take from it."""
    lost = Code(-dice_ionized(ionized))
    return damage.plus(Cause("ionized", "ionized controls", "d6/controls-ionized", lost))


def at_the_controls(pilot: Roll, vessel: Vessel) -> Roll:
    """A pilot's roll to move or to dodge, with what the craft adds."""
    return pilot.plus(causes.manoeuvrability(vessel.manoeuvrability))


@frozen
class CraftShot:
    """A weapon brought to bear on a craft. A collision is one too, and uses its damage alone.

    The exact odds, "Roll it" and the tracker all ask this.
    """

    target: Vessel
    scale: Scale
    damage: Dice
    kind: GunKind = "laser"
    fire_control: Code | None = None
    ionized: int = 0
    """The attacker's controls."""
    range: Range | None = None
    difficulty: Difficulty | None = None
    aim: CraftPart | None = None
    target_moves: float = 0
    others: tuple[Adjustment, ...] = ()
    shields_stop_solids: bool = True

    @cached_property
    def for_scale(self) -> ScaleDice:
        return scale_dice(self.scale, self.target.craft.size)

    def to_hit(self, gunner: Roll) -> Roll:
        """The gunner's own roll, with what the weapon adds."""
        roll = with_fire_control(gunner, self.fire_control, self.ionized)
        return roll.plus(causes.scale(self.for_scale.to_hit))

    def evading(self, pilot: Roll) -> Roll:
        """The pilot's own reaction, with what the craft adds."""
        return at_the_controls(pilot, self.target).plus(causes.scale(self.for_scale.dodge))

    def damaging(self, weapon: Roll) -> Roll:
        """The weapon's own damage roll. Scale adds nothing to one that is ionized to nothing."""
        left = with_ionization(weapon, self.ionized)
        return left if left.dice is None else left.plus(causes.scale(self.for_scale.damage))

    @property
    def damage_roll(self) -> Roll:
        return self.damaging(Roll("Damage", self.damage))

    def resisting(self, hull: Dice, shields: Code = NO_DICE) -> Roll:
        """The hull's roll. `shields` are those in the arc that is hit."""
        exposed = NO_DICE if isinstance(hull, int) else self.target.exposed(hull).minus(hull)
        return Roll(self.target.craft.hull_name, hull).plus(
            Cause("launched", "no particle shields", "d6/launching", exposed),
            causes.shields(shields if self.meets_shields else None),
            causes.scale(self.for_scale.resistance),
        )

    def attack(self, defence: Defence | None = None) -> Attack:
        found = list(self.others)
        if self.kind == "missile":
            craft = self.target.craft
            harder = missile_penalty(self.target_moves, in_space=craft.in_space)
            name = f"Target moving {craft.distance(self.target_moves)}"
            found.append(Adjustment(name, "d6/missiles", flat=harder))
        if self.aim:
            name = f"Aiming at {self.aim.name.lower()}"
            found.append(Adjustment(name, "d6/aiming-at-a-part", self.aim.dice))
        return Attack(
            weapon=None,
            kind="ranged",
            location=LOCATIONS[TORSO],
            posture=POSTURES["standing"],
            range=self.range,
            difficulty=self.difficulty,
            others=tuple(found),
            defences=(defence,) if defence else (),
        )

    @property
    def is_solid(self) -> bool:
        return self.kind in ("missile", "shell")

    @property
    def meets_shields(self) -> bool:
        return self.shields_stop_solids if self.is_solid else self.kind == "laser"

    def results(self, resistance: Dice, wild: Wild) -> dict[str, Chance]:
        """The chance of each result on its chart, given a hit."""
        if (damage := self.damage_roll.dice) is None:
            ids = (NO_EFFECT, *(row.id for row in chart_for(self.kind)))
            return {id: Chance.known(id == NO_EFFECT) for id in ids}
        return chart_odds(self.kind, totals(damage, wild), totals(resistance, wild))

    @property
    def does_damage(self) -> bool:
        return self.kind not in ("ion", "tractor")

    def harms(self, results: dict[str, Chance]) -> Chance:
        """The chance, given a hit, of light damage or worse, any ionization, or a capture."""
        harmless = {NO_EFFECT, *(row.id for row in CRAFT_DAMAGE if not row.lasting)}
        return Chance.across(
            (odds, Chance.known(id not in harmless)) for id, odds in results.items()
        )

    def destroys(self, results: dict[str, Chance]) -> Chance:
        """The chance, given a hit, that the target is destroyed."""
        after = self._destroyed_by
        return Chance.across((odds, after.get(id, IMPOSSIBLE)) for id, odds in results.items())

    @cached_property
    def _destroyed_by(self) -> dict[str, Chance]:
        return {row.id: self.target.destroyed_by(row) for row in CRAFT_DAMAGE}

    def rulings(self) -> list[str]:
        """Those that its dice lean on, whatever the target does."""
        leaned_on = {
            "d6/scale-dice": self.scale != self.target.craft.size,
            "d6/counting-ionization": self.ionized or self.target.ionized,
            "d6/target-speed": self.kind == "missile",
            "d6/resisting-a-beam": self.kind == "tractor",
            "d6/controls-dead": self.kind == "ion",
        }
        return [ruling for ruling, used in leaned_on.items() if used]
