"""The start of a round, with initiative or an ambush, and its end."""

from collections.abc import Callable, Sequence
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.craft import rounds as craft_rounds
from rules_core.games.d6.fight.harm import death_roll
from rules_core.games.d6.fight.order import by_perception
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, on_average, reaching
from rules_core.games.d6.fight.wording import side_name
from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.combat.dice import ability_of, initiative_roll, skill_roll
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import in_a_new_round
from rules_core.games.d6.rules.initiative import (
    Wits,
    initiative_odds,
    order_of_sides,
    spots,
    standings,
    surprise_chance,
)
from rules_core.games.d6.rules.rolls import Roll, Wild, totals
from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.probability import Chance, Distribution
from rules_core.tables.library import per_edition
from rules_core.text import listed


def begin(referee: Referee) -> None:
    fight = referee.fight
    sides = fight.sides_standing
    answers: list[Answer[Callable[[], None]]]
    if len(sides) > 1:
        note = partial(_rollers_in_words, referee)
        answers = [
            Answer(
                "roll", "Roll initiative for me", partial(_initiative, referee, typed=False), note
            ),
            Answer(
                "type", "Enter real rolls", partial(_initiative, referee, typed=True), style="minor"
            ),
        ]
        if fight.round == 1 and not any(who.has_declared for who in fight.fighters):
            answers.append(
                Answer("ambush", "Start with an ambush…", partial(_ambush, referee), style="minor")
            )
        why = ""
    else:
        answers = [Answer("begin", "Play the round", partial(_unopposed, referee))]
        why = "Add someone to another side to start a fight."
        if len(fight.sides) > 1 or not sides:
            why = (
                f"Only one side is still standing: {side_name(sides[0])}."
                if sides
                else "Nobody is standing."
            )
    referee.choose(Question("round", f"Round {fight.round} is about to begin", answers, why))()


def _unopposed(referee: Referee) -> None:
    referee.change_fight(initiative=tuple(referee.fight.sides))
    referee.tell("The round is played without initiative.", "initiative")


def _roller(referee: Referee, side: str) -> Fighter:
    return by_perception(referee.fight.sides[side])[0]


def _rollers_in_words(referee: Referee) -> str:
    rollers = [_roller(referee, side) for side in referee.fight.sides_standing]
    rolled = list(map(initiative_roll, rollers))
    pairs = list(zip(rollers, rolled, strict=True))
    rolls = [f"{roll} for {who.name}" for who, roll in pairs if roll.dice]
    sentences = [f"The page rolls {listed(rolls)}."] if rolls else []
    sentences += [f"{who.name} can't roll. {roll.told}" for who, roll in pairs if not roll.dice]
    dice = tuple(roll.dice for roll in rolled if roll.dice)
    if len(dice) < len(rolled):
        return " ".join(sentences)
    wins = _first_side_wins(dice, tuple(_wits(referee, rollers)), referee.rulings.wild)
    return f"{sentences[0]} {rollers[0].name} wins {wins} of the time."


@per_edition
def _first_side_wins(dice: tuple[Dice, ...], wits: tuple[Wits, ...], wild: Wild) -> Chance:
    return initiative_odds([totals(each, wild) for each in dice], wits).wins[0]


def _initiative(referee: Referee, *, typed: bool | None) -> None:
    """Settles the round's order. Unless `typed` says otherwise, each side rolls as usual."""
    best_first, results = _ranked(referee, referee.fight.sides_standing, typed=typed)
    # The sheet shows only a step's last line, so this one has every side's roll.
    referee.say(" ".join(results), "d6/initiative")
    winner = side_name(best_first[0])
    answers = [Answer("first", "Go first", False), Answer("last", "Go last", True)]
    question = Question(
        f"first-or-last:{best_first[0]}",
        f"Initiative goes to {winner}",
        answers,
        "That side chooses whether to act first or last this round.",
        rules=["d6/initiative"],
    )
    places = order_of_sides(range(len(best_first)), winner_goes_last=referee.choose(question))
    order = tuple(best_first[place] for place in places)
    referee.change_fight(initiative=order)
    text = f"Initiative goes to {winner}. The order is {', then '.join(map(side_name, order))}."
    referee.tell(text, "initiative")


def _ranked(
    referee: Referee, sides: Sequence[str], *, typed: bool | None, again: bool = False
) -> tuple[list[str], list[str]]:
    """The sides, best first, and their rolls in sentences. Those who tie roll again."""
    if len(sides) == 1:
        return list(sides), []
    rollers = [_roller(referee, side) for side in sides]

    def roll(who: Fighter) -> RollRequest:
        return RollRequest(
            "initiative",
            who,
            "for initiative",
            initiative_roll,
            on_average,
            force="barred",
            takes_points=False,
            typed=typed,
        )

    rolled = [make(referee, roll(who)) for who in rollers]
    levels = standings(rolled, _wits(referee, rollers))
    got = listed(
        f"{rollers[at].name} " + ("can't roll" if rolled[at] is None else f"gets {rolled[at]}")
        for level in levels
        for at in level
    )
    ranked, results = [], [f"{'Rolling again' if again else 'For initiative'}, {got}."]
    made = [total for total in rolled if total is not None]
    if len(set(made)) < len(made) and referee.rulings.initiative_tie == "compare":
        names = (name.capitalize() if name in ATTRIBUTES else name for name in Wits._fields)
        results.append(f"A tie goes to the better {', then '.join(names)}.")
    for level in levels:
        tied = [sides[place] for place in level]
        if len(tied) > 1:
            referee.say(f"{listed(map(side_name, tied))} tie, and roll again.", "d6/initiative-tie")
        order, rerolls = _ranked(referee, tied, typed=typed, again=True)
        ranked += order
        results += rerolls
    return ranked, results


def _wits(referee: Referee, rollers: Sequence[Fighter]) -> list[Wits]:
    """What breaks a tie for each roller. A table that rolls again needs none."""
    comparing = rollers if referee.rulings.initiative_tie == "compare" else ()
    return [Wits(*(ability_of(who, name).code for name in Wits._fields)) for who in comparing]


def _sneak(who: Fighter) -> Roll:
    return skill_roll(who, "sneak", is_action=False)


def _search(who: Fighter) -> Roll:
    return skill_roll(who, "search", is_action=False)


def _parties(referee: Referee, side: str) -> tuple[list[Fighter], list[Fighter]]:
    ambushers = [who for who in referee.fight.sides[side] if not who.is_out]
    return ambushers, [who for who in referee.fight.fighters if who.side != side and not who.is_out]


def _searches(referee: Referee, targets: Sequence[Fighter]) -> list[Distribution]:
    return [referee.totals(_search(who).dice or 0) for who in targets]


def _ambush(referee: Referee) -> None:
    def odds(side: str) -> str:
        ambushers, targets = _parties(referee, side)
        sneaks = [referee.totals(_sneak(who).dice or 0) for who in ambushers]
        return (
            f"Nobody is spotted {surprise_chance(sneaks, _searches(referee, targets))} of the time."
        )

    sides = referee.fight.sides_standing
    answers = [
        *(
            Answer(f"{at}", side_name(side), (side, True), partial(odds, side))
            for at, side in enumerate(sides)
        ),
        *(
            Answer(
                f"{at}-sure",
                side_name(side),
                (side, False),
                style="minor",
                row="Or give a side surprise without rolling",
            )
            for at, side in enumerate(sides)
        ),
    ]
    question = Question(
        "ambush",
        "Which side lies in wait?",
        answers,
        "Each of them rolls sneak, and everyone else rolls search to spot them.",
        rules=["d6/surprise"],
    )
    side, rolls = referee.choose(question)
    if rolls and (spotter := _spotter(referee, side)):
        referee.say(f"{spotter.name} warns everyone else.", "d6/one-warns-all")
        referee.tell(f"{spotter.name} spots the ambush.", "spots", spotter.id)
        _initiative(referee, typed=None)
        return
    referee.say(
        "Nobody may react to the ambushers' first actions.",
        "d6/surprise",
        "d6/initiative-after-surprise",
    )
    referee.change_fight(initiative=(side,), ambushers=side)
    referee.tell(f"The ambush works, and the side “{side_name(side)}” acts first.", "ambush")


def _spotter(referee: Referee, side: str) -> Fighter | None:
    ambushers, targets = _parties(referee, side)

    def unseen(rolled: Distribution) -> str:
        return f"goes unseen {surprise_chance([rolled], _searches(referee, targets))} of the time"

    worst = min(
        make(referee, RollRequest("sneak", who, "to sneak", _sneak, unseen)) or 0
        for who in ambushers
    )
    for who in targets:
        roll = RollRequest(
            "search", who, "to spot the ambush", _search, reaching(worst, "spots it"), worst
        )
        if (total := make(referee, roll)) is not None and spots(total, worst):
            return who
    return None


def end(referee: Referee) -> None:
    craft_rounds.end(referee)
    fight = referee.fight
    for who in fight.fighters:
        if who.is_dying:
            death_roll(referee, who)
    for who in referee.fight.fighters:
        if who.stuns_last_round:
            referee.say(f"{who.name} no longer loses dice for last round's stun.", "d6/stunned")
    fresh = tuple(map(in_a_new_round, referee.fight.fighters))
    referee.change_fight(round=fight.round + 1, fighters=fresh, initiative=(), ambushers="")
    referee.tell("The round ends.", "round-ends")
