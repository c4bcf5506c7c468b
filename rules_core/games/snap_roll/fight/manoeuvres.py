"""The manoeuvres that someone can make now, each with its cost."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from rules_core.fights.questions import Answer, Question, Style
from rules_core.games.snap_roll.fight.referee import Referee, Work
from rules_core.games.snap_roll.fight.state import pair
from rules_core.games.snap_roll.fight.talents import in_turns, paying
from rules_core.games.snap_roll.fight.talents.in_turns import AsManoeuvre
from rules_core.games.snap_roll.fight.wording import RIVALS_STRAIN, cant_strain, weapon_name
from rules_core.games.snap_roll.forms.wording import defence_in_words
from rules_core.games.snap_roll.rules.combat import turns
from rules_core.games.snap_roll.rules.combat.craft import Course, Craft
from rules_core.games.snap_roll.rules.combat.harm import harmed
from rules_core.games.snap_roll.rules.combat.order import Who
from rules_core.games.snap_roll.rules.combat.turns import Payment, Turn
from rules_core.games.snap_roll.rules.crew import Crew
from rules_core.games.snap_roll.rules.gunnery import is_nimble_enough
from rules_core.games.snap_roll.rules.ranges import Band, moves_from
from rules_core.tables.rulebook import rule
from rules_core.text import counted, listed

_MOST_AIMS = 2


class Manoeuvre(NamedTuple):
    id: str
    label: str
    rule: str
    make: Callable[[], str]
    """It says what was done, to follow the name of whoever did it."""
    pilot_only: bool = True
    system_strain: int = 0
    talent: AsManoeuvre | None = None

    @property
    def strain(self) -> int:
        return self.talent.strain if self.talent else 0

    @property
    def text(self) -> str:
        return self.talent.held.talent.effect if self.talent else rule(self.rule).text


def _price(manoeuvre: Manoeuvre, ways: Sequence[Payment], strain_name: str = "") -> str:
    """What it costs, in words, or nothing. The craft's share is the same either way."""

    def share(way: Payment) -> str:
        strain = way.strain + manoeuvre.strain
        parts = [f"{strain} {strain_name}"] * bool(strain) + ["the action"] * (
            way.means == "action"
        )
        return " and ".join(parts)

    own = list(filter(None, map(share, ways)))
    toll = ways[0].system_strain + manoeuvre.system_strain
    parts = [listed(own, "or"), f"{toll} system strain" if toll else ""]
    return (", and " if own[1:] else " and ").join(filter(None, parts))


def _ways(craft: Craft, turn: Turn, manoeuvre: Manoeuvre) -> list[Payment]:
    ways = turns.prices(craft, turn, pilot_only=manoeuvre.pilot_only)
    return [
        way
        for way in ways
        if craft.may_take_strain(way.system_strain + manoeuvre.system_strain)
        and way.strain + manoeuvre.strain <= craft.spare_strain(turn.who.seat)
    ]


def why_fewer(referee: Referee, turn: Turn) -> str:
    """A sentence on those that only their system strain keeps off the list."""
    craft = referee[turn.who.craft]
    left_off = [
        each.label
        for each in _possible(referee, turn.who)
        if not each.talent
        and turns.prices(craft, turn, pilot_only=each.pilot_only)
        and not _ways(craft, turn, each)
    ]
    return cant_strain(craft, left_off)


def explain() -> None:
    """What “Explain each” does. Whoever asked the question asks it again, `explained`."""


def _answers(rows: Iterable[tuple[str, Manoeuvre, Work]], *, explained: bool) -> list[Answer[Work]]:
    """Each stands under its row's price, and shows only what it adds to that."""
    found: list[Answer[Work]] = []
    for row, each, work in rows:
        detail = f"+{each.system_strain} system strain" if each.system_strain else ""
        if explained:
            here = f" Here that is {each.system_strain} system strain." if detail else ""
            detail = each.text + here
        if each.strain:
            detail = (
                f"{detail} It costs {each.strain} more strain."
                if explained
                else f"+{each.strain} strain"
            )
        style: Style = "offer" if explained else "minor"
        found.append(Answer(each.id, each.label, work, detail, style=style, row=row))
    if found and not explained:
        found.append(Answer("explain", "Explain each", explain, style="minor", row=found[-1].row))
    return found


def _own_cost(ways: Sequence[Payment], sheet: Crew) -> str:
    """A sentence on what the person pays for their next manoeuvre."""
    means = ways[0].means
    if means == "free":
        return "Your first manoeuvre of the turn is free."
    if means == "bought":
        return "The roll has bought your next manoeuvre."
    if means == "bought-for-pilot":
        return "The roll has bought one of these Pilot Only manoeuvres."
    costs = (
        f"{it.strain} {sheet.strain_name}" if it.means == "strain" else "your action" for it in ways
    )
    why = f" {RIVALS_STRAIN}" if sheet.rival and means == "strain" else ""
    return f"A second manoeuvre costs {listed(costs, 'or')}.{why}"


def _headings(prices: Iterable[tuple[Payment, ...]], sheet: Crew) -> dict[tuple[Payment, ...], str]:
    """Those that cost the craft nothing come first, and no row repeats the one above it."""
    headings, above = {}, ""
    for ways in sorted(dict.fromkeys(prices), key=lambda ways: ways[0].system_strain):
        own, toll = _own_cost(ways, sheet), ""
        if strain := ways[0].system_strain:
            also = "also " if ways[0].means in ("strain", "action") else ""
            toll = (
                f"These {also}cost the craft {strain} system strain, "
                "as its second Pilot Only manoeuvre this round."
            )
        headings[ways] = toll if toll and own == above else f"{own} {toll}".strip()
        above = own
    return headings


def in_turn(referee: Referee, turn: Turn, *, explained: bool = False) -> list[Answer[Work]]:
    """Those that the turn still allows, and that can be paid for."""
    craft, sheet = referee[turn.who.craft], referee.hand(turn.who).sheet
    strain_name = sheet.strain_name

    def make(manoeuvre: Manoeuvre, ways: Sequence[Payment]) -> None:
        prices = (_price(manoeuvre, [way], strain_name) for way in ways)
        answers = [
            Answer(way.means, f"Pay {price}", way) for way, price in zip(ways, prices, strict=True)
        ]
        title = f"How do you pay for a second manoeuvre ({manoeuvre.label})?"
        note = RIVALS_STRAIN if sheet.rival else ""
        way = referee.pick(Question("payment", title, answers, note))
        after, referee.turn = turns.paid(
            referee[craft.id], turn, way, pilot_only=manoeuvre.pilot_only
        )
        referee.put(after)
        price = _price(manoeuvre, [way], strain_name)
        _make(referee, turn.who, manoeuvre, price and f", for {price}", way.system_strain)
        if price or turn.manoeuvres:
            cost = f"costs {price}" if price else "is free"
            limit = "snap-roll/pilot-only" if way.system_strain else ""
            referee.say(
                f"Manoeuvre {turn.manoeuvres + 1} of the turn {cost}.",
                "snap-roll/the-turn",
                limit,
            )

    priced = [(each, tuple(_ways(craft, turn, each))) for each in _possible(referee, turn.who)]
    rows = (
        (heading, each, partial(make, each, ways))
        for price, heading in _headings((ways for _, ways in priced if ways), sheet).items()
        for each, ways in priced
        if ways == price
    )
    return _answers(rows, explained=explained)


def granted(referee: Referee, who: Who, *, explained: bool = False) -> list[Answer[Work]]:
    """Out of turn, where only a manoeuvre's own strain is paid."""
    craft = referee[who.craft]
    rows = (
        ("", each, partial(_make, referee, who, each))
        for each in _possible(referee, who)
        if turns.may_manoeuvre(craft, who.seat, pilot_only=each.pilot_only)
        and craft.may_take_strain(each.system_strain)
        and each.strain <= craft.spare_strain(who.seat)
    )
    return _answers(rows, explained=explained)


def make_granted(referee: Referee, who: Who, *, explained: bool = False) -> None:
    title = f"{referee.name(who)} makes a free manoeuvre"
    answers = granted(referee, who, explained=explained)
    note = _why_fewer_granted(referee, who)
    work = referee.choose(Question("granted", title, answers, note, about=[who.craft]))
    if work is explain:
        make_granted(referee, who, explained=True)
    else:
        work()


def _why_fewer_granted(referee: Referee, who: Who) -> str:
    craft = referee[who.craft]
    left_off = [
        each.label
        for each in _possible(referee, who)
        if turns.may_manoeuvre(craft, who.seat, pilot_only=each.pilot_only)
        and not craft.may_take_strain(each.system_strain)
    ]
    return cant_strain(craft, left_off)


def _make(referee: Referee, who: Who, manoeuvre: Manoeuvre, price: str = "", toll: int = 0) -> None:
    """`toll` is the system strain that has been paid for it already."""
    talent = manoeuvre.talent and manoeuvre.talent.held.talent
    if manoeuvre.rule != "snap-roll/aim" and not (talent and talent.gives in ("aim", "action")):
        drop_aim(referee, who)
    if talent:
        paying.pay(referee, who, talent, manoeuvre.strain)
    done = manoeuvre.make()
    strained = harmed(referee[who.craft], 0, manoeuvre.system_strain)
    referee.tell(f"{referee.name(who)} {done}{price}.", "manoeuvres", who.craft)
    referee.say(manoeuvre.text, manoeuvre.rule)
    referee.put(paying.bear(referee, strained, toll + manoeuvre.system_strain))


def drop_aim(referee: Referee, who: Who) -> None:
    referee.change_hand(who, referee.hand(who).unaimed())


def _possible(referee: Referee, who: Who) -> Iterator[Manoeuvre]:
    """Those whose own conditions hold."""
    yield from _flying(referee, who)
    craft, hand = referee[who.craft], referee.hand(who)
    if not craft.works:
        return
    for use in in_turns.manoeuvres(referee, who):
        talent = use.held.talent
        make = partial(_use_talent, use)
        yield Manoeuvre(f"use {talent.id}", talent.name, talent.reference, make, False, talent=use)
    if turns.anglings(craft):
        angle = partial(_angle, referee, who)
        yield Manoeuvre("angle", "Angle shields", "snap-roll/angle-shields", angle, False)
    if craft.condition != "flying":
        return
    for id, label, called in (("aim", "Aim", False), ("called-shot", "Called shot", True)):
        if craft.weapons and (hand.aim < _MOST_AIMS or hand.called_shot != called):
            yield Manoeuvre(id, label, "snap-roll/aim", partial(_aim, referee, who, called), False)
    for at, armed in enumerate(craft.weapons):
        if armed.shots_left == 0 and craft.kind != "starfighter":
            label, reload = f"Reload {weapon_name(craft, at)}", partial(_reload, referee, who, at)
            yield Manoeuvre(f"reload {at}", label, "snap-roll/limited-ammo", reload, False)


def _use_talent(use: AsManoeuvre) -> str:
    use.make()
    return f"uses {use.held.name}"


def _flying(referee: Referee, who: Who) -> Iterator[Manoeuvre]:
    craft = referee[who.craft]
    speed, top, size = craft.current_speed, craft.frame.top_speed, craft.built.silhouette

    def set_speed(new: int) -> str:
        referee.put(referee[craft.id]._replace(speed=new))
        return f"{'accelerates' if new > speed else 'slows'} to speed {new}"

    def keep_up(kind: Literal["evasive", "on-target"], done: str) -> str:
        referee.put(turns.keeping_up(referee[craft.id], who.seat, kind, referee.round))
        return done

    if is_nimble_enough(cited := "snap-roll/evasive-maneuvers", size, craft.rated_speed):
        evade = partial(keep_up, "evasive", "makes Evasive Maneuvers")
        yield Manoeuvre("evade", rule(cited).name, cited, evade)
    if is_nimble_enough(cited := "snap-roll/stay-on-target", size, craft.rated_speed):
        steady = partial(keep_up, "on-target", "stays on target")
        yield Manoeuvre("on-target", rule(cited).name, cited, steady)
    is_in_a_chase = referee.chase and craft.id in referee.chase[:2]
    if moves_from("close", craft.rated_speed) and referee.foes(craft.team) and not is_in_a_chase:
        yield Manoeuvre("fly", "Fly or Drive", "snap-roll/fly-drive", partial(_fly, referee, who))
    change = rule(cited := "snap-roll/accelerate").numbers["change"]
    if speed < top:
        yield Manoeuvre("faster", "Accelerate", cited, partial(set_speed, min(top, speed + change)))
    if speed:
        yield Manoeuvre("slower", "Decelerate", cited, partial(set_speed, max(0, speed - change)))
    if speed < top and is_nimble_enough(cited := "snap-roll/punch-it", size, speed):
        strain = turns.punch_it_strain(craft)
        yield Manoeuvre("punch", "Punch It", cited, partial(set_speed, top), system_strain=strain)


def _fly(referee: Referee, who: Who) -> str:
    craft = referee[who.craft]
    by_band: dict[Band, list[int]] = {}
    for foe in referee.foes(craft.team):
        by_band.setdefault(referee.range(craft.id, foe.id), []).append(foe.id)
    groups = []
    for band, ids in by_band.items():
        if ids[1:]:
            groups.append(Answer(band, f"Every foe at {band} range", (band, tuple(ids))))
        groups += [Answer(str(id), referee[id].name, (band, (id,)), f"{band} range") for id in ids]
    start, foes = referee.pick(Question("fly from", "Towards or away from which foe?", groups))
    names = listed(referee[id].name for id in foes)

    def paid(band: Band) -> int:
        return craft.course.paid if craft.course and craft.course[:2] == (foes, band) else 0

    costs = moves_from(start, craft.rated_speed)
    moves = [
        Answer(
            band,
            "Within close range" if band == start else f"To {band} range",
            band,
            counted(cost, "manoeuvre")
            + (f", with {paid(band)} already made" if paid(band) else ""),
        )
        for band, cost in costs.items()
    ]
    note = f"It is at {start} range to {names}, at speed {craft.current_speed}."
    goal = referee.choose(
        Question("fly to", "To which range?", moves, note, rules=["snap-roll/long-moves"])
    )
    made = paid(goal) + 1
    if made < costs[goal]:
        referee.put(craft._replace(course=Course(foes, goal, made)))
        return f"heads for {goal} range to {names}, with {made} of {costs[goal]} manoeuvres made"
    referee.put(craft._replace(course=None))
    referee.ranges |= {pair(craft.id, id): goal for id in foes}
    return f"moves {'within' if goal == start else 'to'} {goal} range of {names}"


def _angle(referee: Referee, who: Who) -> str:
    answers = [
        Answer(
            f"{source} {goal}",
            f"From {source} to {goal}",
            after,
            f"Defence becomes {defence_in_words(after.frame)}",
        )
        for (source, goal), after in turns.anglings(referee[who.craft]).items()
    ]
    after = referee.pick(Question("angle", "Where does the defence move?", answers))
    referee.put(after)
    return f"angles the shields, for a defence of {defence_in_words(after.frame)}"


def _aim(referee: Referee, who: Who, called: bool) -> str:
    hand = referee.hand(who).aiming(called_shot=called)
    referee.change_hand(who, hand)
    return f"aims{' a called shot' if called else ''}{' again' if hand.aim > 1 else ''}"


def _reload(referee: Referee, who: Who, at: int) -> str:
    craft = referee[who.craft]
    referee.put(craft.with_weapon(at, craft.weapons[at]._replace(fired=0)))
    return f"reloads the {weapon_name(craft, at).lower()} from spare rounds"
