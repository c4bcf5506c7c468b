"""The attacks that craft bring to a turn: on a craft, on its riders, and from its guns."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from rules_core.fights.lineup import group_of
from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.acting import Action, an_action
from rules_core.games.d6.fight.attacks import resolve
from rules_core.games.d6.fight.craft.arms import Armament
from rules_core.games.d6.fight.craft.shooting import CraftAttack
from rules_core.games.d6.fight.craft.stations import aboard
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.places import enemy_craft
from rules_core.games.d6.fight.reach import Reach, placed, reach
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.targeting import hit_detail, usual_targets
from rules_core.games.d6.rules.combat.attacks import FighterAttack, Setup, range_of
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.guns import Gun
from rules_core.games.d6.rules.craft.shots import CRAFT_PARTS, may_aim
from rules_core.games.d6.rules.equipment import RangedWeapon

_MOST_LISTED = 2


class Targets:
    """What one weapon can attack, other than people on foot with a weapon in hand."""

    def __init__(self, referee: Referee, who: Fighter, arms: Armament, setup: Setup) -> None:
        self.referee, self.who, self.arms, self.setup = referee, who, arms, setup
        self.is_mounted = arms.place is not None
        self.harms_people = arms.kind not in ("ion", "tractor")
        self.craft = enemy_craft(referee.fight, who.side)
        self.on_foot = usual_targets(referee, who) if self.is_mounted and self.harms_people else []

    def _reach(self, target: Unit | Fighter) -> Reach | None:
        return reach(self.referee.fight, self.who, target, self.arms.reaching)

    @property
    def asks_for_range(self) -> bool:
        ways = [*map(self._reach, self.craft), *map(self._reach, self.on_foot)]
        shoots = isinstance(self.arms.weapon, RangedWeapon)
        return shoots and any(way and way.distance is None for way in ways)

    @property
    def out_of_range(self) -> list[str]:
        beyond = [unit.name for unit in self.craft if not self._reach(unit)]
        return beyond + ["those on foot"] * bool(
            self.on_foot and not any(map(self._reach, self.on_foot))
        )

    def _on_craft(self) -> list[CraftAttack]:
        """The attacks on craft in range. In a crowd, one stands for those just like it."""
        if self.arms.stuns or not self.arms.weapon.strikes:
            return []
        attacks: dict[object, CraftAttack] = {}
        for unit in self.craft:
            if way := self._reach(unit):
                alike = (
                    group_of(unit),
                    unit.vessel.broken,
                    unit.vessel.ionized,
                    unit.dodge,
                    unit.facing,
                    way.range.id,
                )
                attack = CraftAttack(self.referee, self.who, self.arms, unit, way.range, self.setup)
                attacks.setdefault(alike if len(self.craft) > _MOST_LISTED else unit.id, attack)
        return list(attacks.values())

    def _on_fighters(self, targets: Iterable[Fighter]) -> Iterator[FighterAttack]:
        arms, fight = self.arms, self.referee.fight
        for target in targets if self.harms_people else ():
            attack = FighterAttack(
                attacker=self.who,
                target=target,
                weapon=arms.weapon,
                to_hit=arms.to_hit,
                damage=arms.damage,
                range=range_of(self.who),
                stuns=arms.stuns,
                setup=self.setup._replace(knockout=False),
            )
            gun = arms.reaching if isinstance(arms.reaching, Gun) else None
            if not target.is_out and (found := placed(fight, attack, gun)):
                yield found

    def actions(self) -> Iterator[Action]:
        shoots = isinstance(self.arms.weapon, RangedWeapon)
        verb = "Fire at" if self.is_mounted else "Shoot" if shoots else "Strike"
        on_craft = self._on_craft()
        for each in on_craft:
            id, label = f"fire-{each.target.id}", f"{verb} {each.target.name}"
            yield Action(id, label, partial(_fire, each), each.detail, likely=True, together=True)
        riders = [who for unit in self.craft for who in aboard(self.referee, unit)]
        for attack in self._on_fighters([*self.on_foot, *riders]):
            do, detail = partial(self._hit, attack), hit_detail(self.referee, [attack])
            id, label = f"fire-{attack.target.id}", f"{verb} {attack.target.name}"
            yield Action(id, label, do, detail, likely=attack.target in self.on_foot, together=True)
        aimable = [each for each in on_craft if may_aim(self.arms.scale, each.target.craft.size)]
        if aimable:
            yield Action("aimed-shot", "Aim at a part…", partial(_aim, aimable))

    def _hit(self, attack: FighterAttack, referee: Referee, who: Fighter) -> None:
        with an_action(referee, who) as ready:
            resolve(referee, attack.between(ready, referee.now(attack.target)))
            self.arms.use()


def _fire(attack: CraftAttack, referee: Referee, who: Fighter) -> None:
    attack.fire()


def _aim(attacks: list[CraftAttack], referee: Referee, who: Fighter) -> None:
    craft = [Answer(str(each.target.id), each.target.name, each) for each in attacks]
    attack = referee.pick(Question(f"aims-at:{who.id}", "Aim at which craft?", craft))
    aimed = [(part, replace(attack, aim=part)) for part in CRAFT_PARTS]
    answers = [Answer(part.id, part.name, each, each.detail) for part, each in aimed]
    title = f"Aim at what part of {attack.target.name}?"
    note = "The gamemaster says what a hit there does."
    question = Question(f"aims:{who.id}", title, answers, note, rules=["d6/aiming-at-a-part"])
    referee.choose(question).fire()
