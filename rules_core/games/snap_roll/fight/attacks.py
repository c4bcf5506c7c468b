"""An attack, from the choice of a target to the roll. What it does waits for the spending."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Choice, Whole
from rules_core.forms.form import Form
from rules_core.games.snap_roll.fight.referee import Referee, Work
from rules_core.games.snap_roll.fight.rolling import Attempt, best_odds
from rules_core.games.snap_roll.fight.state import Homing, Rolled, Shot
from rules_core.games.snap_roll.fight.talents import paying
from rules_core.games.snap_roll.fight.wording import weapon_name
from rules_core.games.snap_roll.forms.fields import qualities_field, titled
from rules_core.games.snap_roll.rules.checks import Cause, Check
from rules_core.games.snap_roll.rules.combat import causes
from rules_core.games.snap_roll.rules.combat.craft import Craft
from rules_core.games.snap_roll.rules.combat.hits import can_reach, discharged
from rules_core.games.snap_roll.rules.combat.order import Team, Who
from rules_core.games.snap_roll.rules.crew import Training
from rules_core.games.snap_roll.rules.destiny import Destiny
from rules_core.games.snap_roll.rules.frames import Zone
from rules_core.games.snap_roll.rules.limits import MOST_DAMAGE, MOST_STAT
from rules_core.games.snap_roll.rules.odds import chance_of_success
from rules_core.games.snap_roll.rules.ranges import BANDS
from rules_core.games.snap_roll.rules.talents import Occasion, Talent
from rules_core.games.snap_roll.rules.weapons import Arc, Gun
from rules_core.text import counted, listed

_MOST_NAMED = 3


class OtherWeapon(Form):
    damage = Whole("Damage", "6", high=MOST_DAMAGE)
    critical = Whole("Critical rating", "3", low=1, high=MOST_STAT)
    range = Choice("Its range", "close", options=titled(BANDS))
    qualities = qualities_field()


class Attack(Attempt):
    """A Gunnery check at a craft, with its choice of zone and of Auto-fire."""

    def __init__(
        self, referee: Referee, who: Who | None, gun: Gun, target: Craft, weapon: int | None = None
    ) -> None:
        self._shooter = referee.name(who) if who else "The Guided weapon"
        left = referee[who.craft].weapons[weapon].shots_left if who and weapon is not None else None
        shots = "" if left is None else f" ({counted(left, 'shot')} left)"
        title = f"{self._shooter} fires {gun.name} at {target.name}{shots}"
        super().__init__(referee, who, title, "gunnery")
        self.gun, self.weapon, self._chosen = gun, weapon, target
        self._attacker = referee[who.craft] if who else None
        self._zones: dict[int, Zone] = {}
        self._declared: list[int] = []
        self._piercing: Talent | None = None
        """The talent that is to ignore Massive."""

    def _zone(self, target: Craft) -> Zone:
        return self._zones.get(target.id) or causes.usual_zone(self._attacker, target)

    def _against(self, target: Craft) -> list[Cause]:
        zone, rulings = self._zone(target), self.referee.rulings
        if not (self._attacker and self.who):
            return causes.homing_causes(self.gun, target, zone, rulings)
        return causes.attack_causes(self._attacker, self.who.seat, self.gun, target, zone, rulings)

    @property
    def target(self) -> Craft:
        """The craft that is rolled against: with Auto-fire, the hardest of those declared."""
        if not self._declared[1:]:
            return self._chosen
        return min(
            (self.referee[id] for id in self._declared),
            key=lambda it: (
                chance_of_success(Check(self.training).plus(*self._against(it)).pool).value
            ),
        )

    @property
    def about(self) -> list[int]:
        return [*super().about, self._chosen.id]

    @property
    def occasions(self) -> Sequence[Occasion]:
        return [] if self.target.has_acted else ["first-strike"]

    def task(self) -> Sequence[Cause]:
        return self._against(self.target) + ([causes.auto_fire()] if self._declared else [])

    def settings(self) -> list[Answer[Work]]:
        target = self.target
        frame, found = target.frame, []
        if not frame.picks_zone or frame.fore != frame.aft:
            found = [
                Answer[Work](
                    zone,
                    f"{zone.capitalize()} {frame.defence(zone)}",
                    partial(self._zones.__setitem__, target.id, zone),
                    style="setting",
                    row="Zone that is hit, and its defence",
                    chosen=zone == self._zone(target),
                )
                for zone in frame.zones
            ]
        found += self._auto_fire() if self.gun.auto_fire and self._attacker else []
        return found + (self._against_massive() if frame.massive else [])

    def _against_massive(self) -> list[Answer[Work]]:
        def toggle(talent: Talent) -> None:
            self._piercing = None if self._piercing else talent
            self._reserved = paying.points(self.team, talent) if self._piercing else Destiny()

        left = Destiny(
            *(has - gone for has, gone in zip(self.referee.destiny, self._spent, strict=True))
        )
        return [
            Answer(
                talent.id,
                talent.name,
                partial(toggle, talent),
                style="toggle",
                row=f"Ignore Massive, for {talent.price()}",
                chosen=talent == self._piercing,
            )
            for talent, _ in paying.usable(self.referee, self.who, "no-massive")
            if left.holds(paying.points(self.team, talent))
        ]

    def _auto_fire(self) -> list[Answer[Work]]:
        def toggle(id: int) -> None:
            if id not in self._declared:
                self._declared.append(id)
            else:
                self._declared = [] if id == first else [it for it in self._declared if it != id]

        assert self._attacker
        first, own = self._chosen.id, self._attacker.id
        labels = {first: "Auto-fire"} | {
            foe.id: f"Also at {foe.name}"
            for foe in self.referee.foes(self.team)
            if self._declared
            and foe.id != first
            and can_reach(self.gun, self.referee.range(own, foe.id))
            and causes.may_target(self._attacker, foe)
        }
        return [
            Answer(
                f"auto {id}",
                label,
                partial(toggle, id),
                style="toggle",
                chosen=id in self._declared,
            )
            for id, label in labels.items()
        ]

    def make(self) -> None:
        referee = self.referee
        result, faces = self.roll()
        target, name = self.target, self._shooter
        shot = Shot(self.gun, self._zone(target), self.weapon, tuple(self._declared))
        if self._piercing and self.who:
            shot = shot._replace(ignores_massive=True)
            paying.explain(referee, self._piercing)
            paying.pay(referee, self.who, self._piercing)
        referee.rolled = Rolled(name, self.team, result, self.who, "", target.id, shot, faces)
        outcome = "hits" if result.succeeds else "misses"
        told = f"{name} {outcome} {target.name} with {self.gun.name}, rolling {result}."
        referee.tell(told, outcome, *self.about[:-1], target.id)
        if self.who and self.weapon is not None:
            _discharge(referee, self.who.craft, self.weapon)


class SecondPass(Attack):
    """A Guided weapon's new attack."""

    def __init__(self, referee: Referee, homing: Homing) -> None:
        super().__init__(referee, None, homing.gun, referee[homing.target])
        self.title = f"A Guided weapon ({homing.gun.name}) attacks {self.target.name} again"
        self._team = homing.team

    @property
    def team(self) -> Team:
        return self._team

    @property
    def training(self) -> Training:
        return Training(self.gun.guided)


def _discharge(referee: Referee, id: int, at: int) -> None:
    armed = discharged(referee[id].weapons[at], referee.round)
    referee.put(referee[id].with_weapon(at, armed))
    name = weapon_name(referee[id], at)
    if armed.shots_left is not None:
        shots = counted(armed.shots_left, "shot")
        referee.say(f"The weapon ({name}) has {shots} left.", "snap-roll/limited-ammo")
    if armed.gun.slow_firing:
        ready = f"The weapon ({name}) can next fire in round {armed.ready_in}."
        referee.say(ready, "snap-roll/slow-firing")


def possible(referee: Referee, who: Who) -> dict[int, list[Attack]]:
    """By target, an attack with each kind of weapon that is ready and reaches it."""
    craft = referee[who.craft]
    ready: dict[Gun, int] = {}
    for at, armed in enumerate(craft.weapons):
        if craft.can_fire(at, referee.round):
            ready.setdefault(armed.gun, at)
    found = {
        foe.id: [
            Attack(referee, who, gun, foe, at)
            for gun, at in ready.items()
            if can_reach(gun, referee.range(craft.id, foe.id))
        ]
        for foe in referee.foes(craft.team)
        if causes.may_target(craft, foe)
    }
    return {id: attacks for id, attacks in found.items() if attacks}


def _arcs(guns: Sequence[Gun]) -> list[Arc]:
    return list(dict.fromkeys(arc for gun in guns for arc in gun.arcs))


def chance_to_hit(attacks: Sequence[Attack]) -> str:
    return f"{best_odds(attacks)} to hit"


def why_none(referee: Referee, who: Who) -> str:
    """A sentence for one who might have expected to attack."""
    craft = referee[who.craft]
    if not (craft.weapons and craft.works and referee.foes(craft.team)):
        return ""
    if not any(causes.may_target(craft, foe) for foe in referee.foes(craft.team)):
        return "Every foe is keeping out of its sights."
    if any(craft.can_fire(at, referee.round) for at in range(len(craft.weapons))):
        return "No foe is in range of a weapon that is ready."
    off = [weapon_name(craft, at) for at in range(len(craft.weapons)) if craft.is_off(at)]
    return f"No weapon is ready to fire.{f' Not working: {listed(off)}.' if off else ''}"


def offered(referee: Referee, who: Who) -> list[Answer[Work]]:
    """The turn's buttons for attacking. A few targets have one each, which saves a question."""
    by_target = possible(referee, who)
    shots = [each for at_one in by_target.values() for each in at_one]
    choosing = partial(choose, referee, who)
    if not 1 < len(by_target) <= _MOST_NAMED:
        return (
            [Answer("attack", "Attack", choosing, partial(chance_to_hit, shots))] if shots else []
        )
    named = [
        Answer[Work](
            f"attack {id}",
            f"Attack {referee[id].name}",
            partial(choosing, id),
            partial(chance_to_hit, at_one),
        )
        for id, at_one in by_target.items()
    ]
    return [*named, Answer("attack", "Attack…", choosing, "with each target's range")]


def choose(referee: Referee, who: Who, target: int | None = None) -> None:
    craft, by_target = referee[who.craft], possible(referee, who)

    def detail(id: int) -> str:
        return f"{referee.range(craft.id, id)} range, {chance_to_hit(by_target[id])}"

    targets = [Answer(str(id), referee[id].name, id, partial(detail, id)) for id in by_target]
    question = Question("target", "Which craft is the target?", targets, about=[craft.id])
    id = target or referee.pick(question)
    attacks = by_target[id]
    if not craft.built.picks_zone:
        arcs = [Answer(arc, arc.capitalize(), arc) for arc in _arcs([each.gun for each in attacks])]
        title = f"Which arc is {referee[id].name} in?"
        note = "Only the arcs that a ready weapon covers are listed."
        arc = referee.choose(Question("arc", title, arcs, note, rules=["snap-roll/arcs-that-bear"]))
        attacks = [each for each in attacks if arc in each.gun.arcs]
    weapons = [
        Answer(str(each.weapon), each.gun.name, each, partial(_weapon_detail, craft, each))
        for each in attacks
    ]
    referee.pick(Question("weapon", "With which weapon?", weapons, about=[craft.id, id])).make()


def _weapon_detail(craft: Craft, attack: Attack) -> str:
    gun, left = attack.gun, craft.weapons[attack.weapon or 0].shots_left
    parts = [
        f"{attack.odds()} to hit",
        "no damage" if gun.harmless else f"damage {gun.damage}",
        gun.qualities,
        "" if left is None else f"{counted(left, 'shot')} left",
    ]
    return ", ".join(filter(None, parts))


def with_another_weapon(referee: Referee, who: Who) -> None:
    """An attack with a weapon that the craft doesn't list, which must reach a foe as any does."""
    submit, note = Answer("set", "Use it", None, style="submit"), ""
    craft, texts = referee[who.craft], dict[str, str]()
    while True:
        title = "What are the weapon's stats?"
        form = referee.asker.fill_in("other weapon", title, OtherWeapon, note, submit, texts=texts)
        figures: dict[str, Any] = {
            "damage": form.damage,
            "critical": form.critical,
            "range": form.range,
        }
        gun = Gun(name="Other weapon", **figures, **form.qualities.ratings)
        foes = [foe for foe in referee.foes(craft.team) if causes.may_target(craft, foe)]
        if reached := [it for it in foes if can_reach(gun, referee.range(craft.id, it.id))]:
            break
        note, texts = "No foe is in range of that weapon.", dict(form.texts)
    Attack(
        referee, who, gun, referee.pick_craft("target", "Which craft is the target?", reached)
    ).make()
