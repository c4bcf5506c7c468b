"""The attacks that craft bring to a turn: on a craft, on its riders, and from its guns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.fights.lineup import family
from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.actions import Deed, an_action
from rules_core.games.d6.fight.attacks import resolve
from rules_core.games.d6.fight.combatant import Combatant
from rules_core.games.d6.fight.craft.arms import Armament
from rules_core.games.d6.fight.craft.places import distance, enemy_craft
from rules_core.games.d6.fight.craft.shooting import Salvo
from rules_core.games.d6.fight.craft.stations import aboard
from rules_core.games.d6.fight.craft.units import PILOT, Unit
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Setup
from rules_core.games.d6.fight.strikes import Strike, range_of
from rules_core.games.d6.fight.targeting import hit_detail, usual_targets
from rules_core.games.d6.rules.craft.shots import CRAFT_PARTS, may_aim
from rules_core.games.d6.rules.difficulty import Range
from rules_core.games.d6.rules.equipment import RangedWeapon

_MOST_LISTED = 2


class Targets:
    def __init__(self, referee: Referee, who: Combatant, arms: Armament, setup: Setup) -> None:
        self.referee, self.who, self.arms, self.setup = referee, who, arms, setup
        self.own = referee.fight.craft_of(who)
        self.is_mounted = arms.place is not None
        self.harms_people = arms.kind not in ("ion", "tractor")
        self.craft = enemy_craft(referee.fight, who.side)
        self.on_foot = usual_targets(referee, who) if self.is_mounted and self.harms_people else []

    def _distance(self, target: Unit | None) -> float | None:
        """`None` where the gamemaster has to say what the range is."""
        in_units = bool(self.own and self.own.craft.in_space)
        measurable = self.arms.ranges and (self.is_mounted or not in_units)
        return distance(self.own, target) if measurable else None

    def _range(self, target: Unit | None) -> Range | None:
        gap, ranges = self._distance(target), self.arms.ranges
        return ranges.range_at(gap) if ranges and gap is not None else range_of(self.who)

    @property
    def asks_for_range(self) -> bool:
        places: list[Unit | None] = [*self.craft, *[None] * bool(self.on_foot)]
        shoots = isinstance(self.arms.weapon, RangedWeapon)
        return shoots and any(self._distance(each) is None for each in places)

    @property
    def out_of_range(self) -> list[str]:
        beyond = [unit.name for unit in self.craft if not self._range(unit)]
        return beyond + ["those on foot"] * bool(self.on_foot and not self._range(None))

    def _salvos(self) -> list[Salvo]:
        """In a crowd, one stands for those that are just like it."""
        if self.arms.stuns or not self.arms.weapon.strikes:
            return []
        salvos: dict[object, Salvo] = {}
        for unit in self.craft:
            if reach := self._range(unit):
                alike = (
                    family(unit.name),
                    unit.vessel.broken,
                    unit.vessel.ionized,
                    unit.dodge,
                    unit.facing,
                    reach.id,
                )
                salvo = Salvo(self.referee, self.who, self.arms, unit, reach, self.setup)
                salvos.setdefault(alike if len(self.craft) > _MOST_LISTED else unit.id, salvo)
        return list(salvos.values())

    def _strike(self, target: Combatant, reach: Range, cover: str = "") -> Strike:
        arms, setup = (
            self.arms,
            self.setup._replace(cover=cover or self.setup.cover, knockout=False),
        )
        return Strike(
            attacker=self.who,
            target=target,
            weapon=arms.weapon,
            to_hit=arms.to_hit,
            damage=arms.damage,
            range=reach,
            stuns=arms.stuns,
            setup=setup,
        )

    def _riders(self) -> Iterator[Strike]:
        for unit in self.craft if self.harms_people else ():
            for who in aboard(self.referee, unit) if (reach := self._range(unit)) else ():
                seated = "" if who.id in unit.at(PILOT) else unit.craft.passenger_cover
                if (cover := seated or unit.craft.cover) and reach and not who.is_out:
                    yield self._strike(who, reach, cover)

    def deeds(self) -> Iterator[Deed]:
        shoots = isinstance(self.arms.weapon, RangedWeapon)
        verb = "Fire at" if self.is_mounted else "Shoot" if shoots else "Strike"
        salvos = self._salvos()
        for salvo in salvos:
            do, target = partial(_fire, salvo), salvo.target
            label = f"{verb} {target.name}"
            yield Deed(f"fire-{target.id}", label, do, salvo.detail, likely=True, together=True)
        reach = self._range(None)
        in_the_open = [self._strike(who, reach) for who in self.on_foot] if reach else []
        for strike in (*in_the_open, *self._riders()):
            do, detail = partial(self._hit, strike), hit_detail(self.referee, [strike])
            id, label = f"fire-{strike.target.id}", f"{verb} {strike.target.name}"
            yield Deed(id, label, do, detail, likely=strike in in_the_open, together=True)
        if aimable := [each for each in salvos if may_aim(self.arms.scale, each.target.craft.size)]:
            yield Deed("aimed-shot", "Aim at a part…", partial(_aim, aimable))

    def _hit(self, strike: Strike, referee: Referee, who: Combatant) -> str:
        with an_action(referee, who) as ready:
            if referee.fight.craft_of(strike.target):
                referee.say(f"{strike.target.name} has the vehicle's cover.", "d6/riders")
            headline = resolve(referee, strike.between(ready, referee.now(strike.target)))
            self.arms.use()
        return headline


def _fire(salvo: Salvo, referee: Referee, who: Combatant) -> str:
    return salvo.fire()


def _aim(salvos: list[Salvo], referee: Referee, who: Combatant) -> str:
    salvo = salvos[0]
    if salvos[1:]:
        craft = [Answer(str(each.target.id), each.target.name, each) for each in salvos]
        salvo = referee.choose(Question(f"{who.id} aims at", "Aim at which craft?", craft))
    aimed = [(part, replace(salvo, aim=part)) for part in CRAFT_PARTS]
    answers = [Answer(part.id, part.name, each, each.detail) for part, each in aimed]
    title, note = (
        f"Aim at what part of {salvo.target.name}?",
        "The gamemaster says what a hit there does.",
    )
    question = Question(f"{who.id} aims", title, answers, note, rules=["d6/aiming-at-a-part"])
    return referee.choose(question).fire()
