"""Throwing a grenade at several people."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any, Literal

from rules_core.fights.lineup import groups
from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Whole
from rules_core.forms.form import Field, form_of
from rules_core.games.d6.fight.acting import Action, an_action
from rules_core.games.d6.fight.ammunition import fire
from rules_core.games.d6.fight.harm import deal_damage
from rules_core.games.d6.fight.reach import Reach, reach
from rules_core.games.d6.fight.reacting import Incoming, react
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, plain, reaching
from rules_core.games.d6.fight.targeting import range_settings
from rules_core.games.d6.forms.fields import DifficultyField
from rules_core.games.d6.rules import causes
from rules_core.games.d6.rules.attacks import Defence
from rules_core.games.d6.rules.combat.attacks import attack_roll, is_ready, range_of, scale_between
from rules_core.games.d6.rules.combat.fighter import KILLED, PRONE, Fighter
from rules_core.games.d6.rules.combat.harm import Damage
from rules_core.games.d6.rules.combat.reacting import standing
from rules_core.games.d6.rules.difficulty import Difficulty, Range
from rules_core.games.d6.rules.equipment import Weapon
from rules_core.games.d6.rules.grenades import (
    SPOT,
    Blast,
    GrenadeThrow,
    Place,
    direction_of,
    dodges_clear,
    landing,
    scatter_dice,
)
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.targets import Landing
from rules_core.probability import Chance, Distribution
from rules_core.tables.rulebook import rule

_FURTHEST = 100
"""Metres from the spot."""


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    fight = referee.fight
    if fight.is_shut_in(who) and not any(
        reach(fight, who, it, None) for it in fight.enemies_of(who)
    ):
        return
    for key, weapon in who.arms.items():
        at_hand = weapon.kind == "grenade" or key == who.weapon
        if weapon.rings and at_hand and is_ready(who, key):
            label = f"{'Throw' if weapon.kind == 'grenade' else 'Fire'} {weapon.name.lower()}…"
            yield Action(f"throw-{key}", label, partial(_throw, key, weapon), likely=True)


def _throw(key: str, weapon: Weapon, referee: Referee, who: Fighter) -> None:
    with an_action(referee, who) as ready:
        throw = _Throw(referee, ready, weapon)
        throw.plan()
        throw.resolve()
        fire(referee, who, key)


class _Throw:
    def __init__(self, referee: Referee, who: Fighter, weapon: Weapon) -> None:
        self.referee, self.who, self.weapon = referee, who, weapon
        self.blast = Blast(weapon.rings[: len(weapon.radii)], weapon.radii)
        self.chosen_range = range_of(who)
        self.own_difficulty: int | None = None
        self.places: dict[int, Place] = {}
        """Of those who are near the spot, by id."""

    @cached_property
    def _ways(self) -> dict[int, Reach]:
        """How it would reach each of those who could be near the spot, by id."""
        fight = self.referee.fight
        living = (each for each in fight.fighters if each.injury != KILLED)
        return {it.id: way for it in living if (way := reach(fight, self.who, it, self.weapon))}

    @property
    def _measured(self) -> Range | None:
        """The range of the furthest who is marked, if their distance is known."""
        known = [self._ways[id] for id in self.places if self._ways[id].distance is not None]
        return max(known, key=lambda way: way.distance or 0).range if known else None

    @property
    def range(self) -> Range:
        return self._measured or self.chosen_range

    @property
    def difficulty(self) -> int:
        own = self.own_difficulty
        return Difficulty.of(self.range).number if own is None else own

    def _dice(self, who: Fighter) -> Roll:
        return attack_roll(who, self.weapon)

    @property
    def _totals(self) -> Distribution:
        return self.referee.totals(self._dice(self.who).dice or 0)

    def plan(self) -> None:
        while (chosen := self.referee.choose(self._question())) != "throw":
            if isinstance(chosen, Range):
                self.chosen_range, self.own_difficulty = chosen, None
            elif chosen == "places":
                self._ask_places()
            elif all(id in self.places for id in chosen):
                self.places = {id: at for id, at in self.places.items() if id not in chosen}
            else:
                self.places = dict.fromkeys(chosen, SPOT) | self.places

    @cached_property
    def _choices(self) -> list[tuple[str, list[int]]]:
        """Each group and each fighter that can be marked: a label, and their ids."""
        living = list(map(self.referee.find, self._ways))
        living.sort(key=lambda each: each.side == self.who.side)
        crowds = [(f"Every {name}", all_) for name, all_ in groups(living).items() if all_[1:]]
        choices = [*crowds, *((each.name, [each]) for each in living)]
        return [(label, [each.id for each in people]) for label, people in choices]

    def _question(self) -> Question[Range | list[int] | Literal["throw", "places"]]:
        near = (
            Answer(
                f"near-{'-'.join(map(str, ids))}",
                label,
                ids,
                "" if ids[1:] else partial(self._where, ids[0]),
                style="toggle",
                row="Who is near the spot aimed at?",
                chosen=self.places.keys() >= set(ids),
            )
            for label, ids in self._choices
        )

        def odds() -> str:
            lands = self._totals.at_least(self.difficulty)
            roll = self._dice(self.who)
            if not roll.dice:
                return f"Can't roll, and misses the spot. {roll.told}"
            return (
                f"Rolls {roll}, needs {self.difficulty}, and lands on target {lands} of the time."
            )

        nobody = "" if self.places else "You have marked nobody as near the spot."
        return Question(
            f"throws:{self.who.id}",
            f"{self.who.name} aims the {self.weapon.name.lower()}",
            [
                *(() if self._measured else range_settings(self.range, self.weapon)),
                *near,
                Answer("places", "Distances and difficulty…", "places", style="minor"),
                Answer("throw", "Throw it", "throw", odds, warning=nobody),
            ],
            f"The blast reaches {self.blast.radii[-1]} m. Those you mark stand on the spot, "
            "unless you give their distances.",
            rules=["d6/blast"],
            about=[self.who.id],
        )

    def _where(self, id: int) -> str:
        metres = self.places.get(id, SPOT).metres_from(SPOT)
        return f"{metres} m from it" if metres else ""

    def _ask_places(self) -> None:
        blind = rule("d6/throwing-a-grenade").numbers
        hint = f"Throwing blind adds {blind['blind_least']} to {blind['blind_most']}."
        fields: dict[str, Field[Any]] = {"difficulty": DifficultyField("Difficulty", hint=hint)}
        texts = {"difficulty": str(self.difficulty)}
        labels = {
            "beyond": "Metres past the spot (− for short of it)",
            "right": "Metres to its right (− for its left)",
        }
        for id, place in self.places.items():
            for key, label in labels.items():
                group = self.referee.find(id).name
                fields[f"{key}_{id}"] = Whole(
                    label, "0", low=-_FURTHEST, high=_FURTHEST, group=group
                )
                texts[f"{key}_{id}"] = str(int(getattr(place, key)))
        title = "Where is everyone, as the thrower sees the spot?"
        form: Any = self.referee.asker.fill_in("places", title, form_of(fields), texts=texts)
        self.own_difficulty = form.difficulty.number
        self.places = {
            id: Place(*(getattr(form, f"{key}_{id}") for key in labels)) for id in self.places
        }

    def _risk(self, place: Place, dodge: Defence | None, rolled: Distribution) -> Chance:
        throw = GrenadeThrow(self._totals, self.difficulty, self.range, self.blast, place)
        return ~(throw._replace(dodge=rolled, mode=dodge.mode) if dodge else throw).caught()[None]

    def resolve(self) -> None:
        referee, who = self.referee, self.who
        for id, place in self.places.items():
            victim = referee.find(id)
            title = f"{who.name}'s {self.weapon.name.lower()} is coming at {victim.name}"
            scale = scale_between(who, self.weapon, victim).dodge
            if id != who.id:
                react(
                    referee,
                    victim,
                    Incoming(who, "ranged", title, partial(self._risk, place), scale=scale),
                )
        referee.say(f"The throw needs a roll of {self.difficulty}.", "d6/throwing-a-grenade")
        outlook = reaching(self.difficulty, "lands on target")
        thrown = (
            make(
                referee, RollRequest("throw", who, "to throw", self._dice, outlook, self.difficulty)
            )
            or 0
        )
        true = thrown >= self.difficulty
        landed, how = (SPOT, "lands on target") if true else self._scatter()
        text = f"{who.name}'s {self.weapon.name.lower()} {how}."
        referee.tell(text, "lands" if true else "scatters", who.id)
        for id, place in self.places.items():
            self._caught(referee.find(id), place, landed, thrown)

    def _scatter(self) -> tuple[Place, str]:
        referee, dice = self.referee, rule("d6/scatter").numbers["direction"]
        face = plain(
            referee, self.who, "for the scatter's direction", dice, "", "d6/scatter-directions"
        )
        metres = plain(
            referee,
            self.who,
            "for how many metres it scatters",
            scatter_dice(self.range),
            "",
            "d6/scatter",
        )
        direction = direction_of(face)
        return landing(direction, metres), f"scatters {metres} m {direction.name.lower()}"

    def _caught(self, victim: Fighter, place: Place, landed: Place, thrown: int) -> None:
        referee, metres = self.referee, place.metres_from(landed)
        if (code := self.blast.damage_at(metres)) is None:
            text = f"{victim.name} is {metres} m from the blast, and out of its reach."
            referee.tell(text, "out-of-reach", victim.id)
            return
        dodge = standing(referee.rulings, victim, "ranged", bolt=False)
        if (
            dodge
            and isinstance(dodge.dice, int)
            and dodges_clear(dodge.dice, dodge.mode, thrown, self.difficulty)
        ):
            referee.change(victim, posture=PRONE)
            referee.say(
                f"{victim.name}'s dodge of {dodge.dice} beats the throw.", "d6/dodging-a-grenade"
            )
            referee.tell(f"{victim.name} dives clear.", "dives-clear", victim.id)
            return
        referee.say(
            f"{victim.name} is {metres} m from the blast, and takes {code} damage.", "d6/blast"
        )
        scale = scale_between(self.who, self.weapon, victim)
        dice = Roll("the blast's", code).plus(causes.scale(scale.damage))
        landing = Landing("stun" if self.weapon.stun_only else "lethal")
        damage = Damage(self.weapon.damage_type, landing, scale.resistance)
        deal_damage(referee, self.who, lambda _: dice, victim, damage)
