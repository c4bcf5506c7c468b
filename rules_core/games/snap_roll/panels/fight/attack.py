"""The form for a Gunnery check, and the choices that follow a hit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.fights.fields import Total, values_of
from rules_core.fights.log_view import cited
from rules_core.forms.fields import Choice, Option, Switch, Whole, one_of
from rules_core.forms.form import Field, Form
from rules_core.games.snap_roll.fight import hits
from rules_core.games.snap_roll.fight.attacks import shots_left
from rules_core.games.snap_roll.fight.events import Answer, GunneryCheck, Spending
from rules_core.games.snap_roll.fight.state import MOST_SYMBOLS, Craft, Gun, Incoming
from rules_core.games.snap_roll.forms.fields import PercentileField
from rules_core.games.snap_roll.panels.fight.forms import ZONES
from rules_core.games.snap_roll.rules import criticals, snap
from rules_core.games.snap_roll.rules.dice import Result
from rules_core.games.snap_roll.rules.vehicles import MOST_DAMAGE, MOST_STAT, Mount
from rules_core.panels import button, form_of
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted

_OTHER = "other"
_TYPED, _OPTIONS = "Type the roll", "Zone, extra dice and options"


def _mount_label(craft: Craft, mount: Mount) -> str:
    gun, left = mount.gun, shots_left(craft, mount)
    parts = [
        f"{gun.name} {gun.damage}/{gun.critical}",
        gun.qualities,
        "" if left is None else f"{left} left",
    ]
    return ", ".join(filter(None, parts))


def _symbols(label: str, *, signed: bool = False, hint: str = "") -> Field[int | None]:
    low = -MOST_SYMBOLS if signed else 0
    return Whole(label, low=low, high=MOST_SYMBOLS, fold=_TYPED, hint=hint).optional()


def attack_form(craft: Craft) -> type[Form]:
    weapons = [
        Option(str(at), _mount_label(craft, each), at) for at, each in enumerate(craft.mounts)
    ]
    options: list[Option[Any]] = [*weapons, Option(_OTHER, "Another weapon", _OTHER)]
    other = {"weapon": (_OTHER,)}
    return form_of(
        {
            "weapon": Choice("Weapon", options[0].id, options=lambda: options),
            "damage": Whole("Damage", "0", high=MOST_DAMAGE, when=other),
            "critical": Whole("Critical rating", "3", low=1, high=MOST_STAT, when=other),
            "linked": Whole("Linked", "0", high=MOST_STAT, when=other),
            "breach": Whole("Breach", "0", high=MOST_STAT, when=other),
            "ion": Switch("Ion", "no", when=other),
            "successes": _symbols(
                "Net Successes", signed=True, hint="Count Triumphs and Despairs in."
            ),
            "advantage": _symbols("Net Advantage", signed=True),
            "triumphs": _symbols("Triumphs"),
            "despairs": _symbols("Despairs"),
            "boost": Whole("Extra blue dice", "0", high=MOST_STAT, fold=_OPTIONS),
            "setback": Whole("Extra black dice", "0", high=MOST_STAT, fold=_OPTIONS),
            "zone": Choice(
                "Zone", options=one_of(ZONES), fold=_OPTIONS, blank_label="The target's best"
            ).optional(),
            "has_advantage": Switch("Has Gained the Advantage", "no", fold=_OPTIONS),
            "pinned": Switch("Spent a Triumph on no Snap Roll (optional)", "no", fold=_OPTIONS),
        }
    )


def attacking(attacker: Craft, target: Craft, inputs: Mapping[str, str]) -> GunneryCheck:
    given = values_of(attack_form(attacker), inputs)
    typed = [given[key] for key in Result._fields]
    if given["successes"] is None and any(count is not None for count in typed):
        raise InputError("successes", "Give the net Successes too. Try 0 for a miss.")
    result = None if given["successes"] is None else Result(*(count or 0 for count in typed))
    weapon = given["weapon"]
    if weapon == _OTHER:
        weapon = Gun("Damage", *(given[key] for key in Gun._fields[1:]))
    options = {key: given[key] for key in ("zone", "has_advantage", "pinned", "boost", "setback")}
    return GunneryCheck(attacker.id, target.id, weapon, result, **options)


def _spending_label(spending: Spending) -> str:
    bought = counted(spending.hits, "hit")
    if not spending.payments:
        return bought
    raised = criticals.modifier(0, spending.payments - 1)
    return f"{bought} and a Critical Hit" + (f" at +{raised}" if raised else "")


class _Percentile(PercentileField, Total):
    """A bare box, like the other totals."""


class Waiting(NamedTuple):
    """A hit, with what has been chosen so far."""

    incoming: Incoming
    target: Craft
    reading: snap.LinkedReading
    view: Mapping[str, str]

    @property
    def spendings(self) -> dict[str, Spending]:
        possible = hits.spendings(self.incoming, self.target)
        return {f"{each.hits} hits {each.payments} paid": each for each in possible}

    @property
    def texts(self) -> dict[str, str]:
        chosen = self.view.get("spending", "")
        return {
            "spending": chosen if chosen in self.spendings else next(iter(self.spendings)),
            "despair": self.view.get("despair", "no"),
            "percentile": self.view.get("percentile", ""),
        }

    @property
    def spending(self) -> Spending:
        return self.spendings[self.texts["spending"]]

    def form(self) -> type[Form]:
        options = [Option(id, _spending_label(each), each) for id, each in self.spendings.items()]
        fields: dict[str, Field[Any]] = {}
        if len(options) > 1:
            label = f"{self.incoming.attacker} buys"
            fields["spending"] = Choice(label, options[0].id, options=lambda: options)
        if self.incoming.result.despairs and not hits.refusals(self.incoming, self.target):
            fields["despair"] = Switch("A Despair pays for a roll (optional)", "no")
        if not self.target.minions and (
            paid := [each.id for each in options if each.value.payments]
        ):
            fields["percentile"] = _Percentile(
                f"Your own d{criticals.sides()}", when={"spending": tuple(paid)}
            ).optional()
        return form_of(fields)

    def answer(self, rolls: int, inputs: Mapping[str, str]) -> Answer:
        given = values_of(self.form(), inputs)
        spending = given.get("spending", self.spending)
        return Answer(spending, rolls, given.get("despair", False), given.get("percentile"))

    def notes(self, root: str) -> Content:
        incoming, target = self.incoming, self.target
        each = f"{hits.per_hit(incoming, target)} {hits.damage_name(incoming)}"
        notes = [(f"{incoming.result}. Each hit does {each}.", ["snap-roll/vehicle-damage"])]
        barred = hits.refusals(incoming, target)
        notes += [(f"No Snap Roll: {reason.text}.", [reason.rule]) for reason in barred]
        if not barred:
            linked = [snap.LINKED_RULINGS[self.reading]] if self.spending.hits > 1 else []
            notes.append((f"A Snap Roll cuts {target.cut}.", ["snap-roll/snap-roll", *linked]))
        return [tag("p.fight__note", text, cited(rules, root)) for text, rules in notes]

    def buttons(self) -> Content:
        despair = self.texts["despair"] == "yes"
        offers = hits.offers(self.incoming, self.target, self.spending.hits, self.reading, despair)
        return [self._offer(offer) for offer in offers]

    def _offer(self, offer: hits.Offer) -> Html:
        if offer.rolls:
            title = "Snap Roll" if offer.rolls == 1 else counted(offer.rolls, "Snap Roll")
            paid = hits.price_in_words(offer.price, self.target)
            price = " It is free." if offer.free == offer.rolls else f" Costs {paid}."
        else:
            title, price = "Take the hit" if self.spending.hits == 1 else "Take the hits", ""
        taken = f"{offer.damage} {hits.damage_name(self.incoming)}" if offer.damage else "no damage"
        if offer.warning:
            danger = f"Warning: this would {offer.warning}."
        else:
            danger = "That puts it out of the fight." if offer.after.why_out else ""
        return button(
            [
                tag("b", title),
                " ",
                tag("span", f"Takes {taken}.{price}"),
                [" ", tag("strong", danger)] if danger else None,
            ],
            "answer",
            {"rolls": str(offer.rolls)},
            style="chip offer",
        )
