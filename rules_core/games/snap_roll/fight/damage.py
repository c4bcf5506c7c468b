"""Harm to a craft: the Snap Roll offer, Critical Hits, and what follows a passed threshold."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.fights.questions import Answer, Question
from rules_core.games.snap_roll.fight.referee import Referee
from rules_core.games.snap_roll.fight.rolling import percentile
from rules_core.games.snap_roll.fight.talents import paying
from rules_core.games.snap_roll.fight.wording import (
    RIVALS_STRAIN,
    person,
    standing,
    system_strain_name,
    weapon_name,
    with_talents,
)
from rules_core.games.snap_roll.forms.pictures import Choices
from rules_core.games.snap_roll.forms.wording import cut_step, dodges_in_words
from rules_core.games.snap_roll.rules import criticals, snap, talents
from rules_core.games.snap_roll.rules.combat import harm, hits
from rules_core.games.snap_roll.rules.combat.craft import Craft
from rules_core.games.snap_roll.rules.combat.hits import Incoming, Response
from rules_core.games.snap_roll.rules.combat.order import Team
from rules_core.games.snap_roll.rules.combat.rulings import Rulings
from rules_core.games.snap_roll.rules.frames import Zone
from rules_core.games.snap_roll.rules.talents import Held
from rules_core.text import counted, listed, signed

CRITICAL_HIT = "critical-hit"
"""A kind of fact in the log."""
_CRITICAL = "snap-roll/critical-hit"


class Source(NamedTuple):
    """Of some harm: the side that rolls any Critical Hit, and the zone that it strikes."""

    team: Team
    zone: Zone = "fore"


class Riders(NamedTuple):
    """What comes after an attack's own damage, and so bears on the answer to it."""

    criticals: int = 0
    system_strain: int = 0
    """From Fire Discipline."""


def _damage_name(craft: Craft, incoming: Incoming) -> str:
    return system_strain_name(craft) if incoming.ion else "hull trauma"


def _price(craft: Craft, response: Response) -> str:
    """To follow "costs"."""
    pilot, price = craft.crew[craft.pilot_seat or 0].sheet, response.price
    own = [
        f"the craft {price.system_strain} system strain",
        f"the pilot {price.pilot_strain} {pilot.strain_name}",
    ][: 1 + bool(price.pilot_strain or response.rolls)]
    others = [
        f"{before.sheet.name} {after.strain - before.strain} {before.sheet.strain_name}"
        for seat, (before, after) in enumerate(zip(craft.crew, response.after.crew, strict=True))
        if seat != craft.pilot_seat and after.strain > before.strain
    ]
    return listed([*own, *others])


def _why_wounds(craft: Craft, response: Response) -> str:
    """A sentence with a space before it, if the price has wounds in it."""
    pilot = craft.crew[craft.pilot_seat or 0]
    pairs = zip(craft.crew, response.after.crew, strict=True)
    if pilot.sheet.rival and response.price.pilot_strain:
        return " The pilot is a rival, and so takes strain as wounds."
    is_wounded = any(was.sheet.rival and now.strain > was.strain for was, now in pairs)
    return f" {RIVALS_STRAIN}" if is_wounded else ""


def _dropped(before: Craft, after: Craft) -> list[int]:
    pairs = enumerate(zip(before.crew, after.crew, strict=True))
    return [seat for seat, (was, now) in pairs if was.is_up and not now.is_up]


def _criticals(referee: Referee, craft: Craft, response: Response, bought: int) -> str:
    """Sentences on those that this answer leads to, each with a space before it."""
    after = harm.settled(response.after, referee.rulings)
    landing = min(bought, response.hits_through)
    if after.is_gone:
        return ""
    told = ""
    if bought == 1:
        told = f" The Critical Hit {'lands' if landing else 'is cancelled'}."
    elif bought:
        told = f" Of {bought} Critical Hits, {landing or 'none'} land{'s' * (landing < 2)}."
    if harm.critical_due(craft, after) is not None:
        told += f" The damage itself brings {'another' if landing else 'a'} Critical Hit."
    return told


def _offer(
    referee: Referee, craft: Craft, incoming: Incoming, riders: Riders, response: Response
) -> Answer[Response]:
    rolls, dodge, price = response.rolls, response.dodge, ""
    title = "Take the hit" if incoming.hits == 1 else "Take the hits"
    if response.is_dodged:
        title = "Snap Roll" if rolls == 1 and not dodge else dodges_in_words(rolls, dodge)
        price = f" It costs {_price(craft, response)}." if any(response.price) else " It is free."
    taken = f"{response.damage} {_damage_name(craft, incoming)}" if response.damage else "no damage"
    harms = ["disable the craft"] * response.disables + [
        f"knock out {'the pilot' if seat == craft.pilot_seat else craft.crew[seat].sheet.name}"
        for seat in _dropped(craft, response.after)
    ]
    danger = f"Warning: this would {listed(harms)}." if harms else ""
    at_last = harm.harmed(response.after, 0, riders.system_strain)
    if not danger and harm.settled(at_last, referee.rulings).is_out:
        danger = "That puts it out of the fight."
    detail = (
        f"The craft takes {taken}.{_criticals(referee, craft, response, riders.criticals)}{price}"
    )
    return Answer(
        f"{'dodge' if dodge else 'rolls'} {rolls}", title, response, detail, warning=danger
    )


def _choices(craft: Craft, incoming: Incoming, riders: Riders, rulings: Rulings) -> Choices:
    """With no dodge, and with as many Snap Rolls as it can afford, or else with a talent's."""
    now, reading = hits.predicament_of(craft, incoming, rulings), rulings.linked
    dodged = now.rolled(reading) if now.cut else now.after(0, reading, now.dodge)
    aftermaths = now.after(0, reading), dodged
    strained = [each.strained(riders.system_strain, now.thresholds) for each in aftermaths]
    pilot = craft.crew[craft.pilot_seat or 0].sheet
    return Choices(now, strained, strain_name=pilot.strain_name)


def _holding(referee: Referee, craft: Craft, incoming: Incoming) -> Held | None:
    """The talent that could turn this damage into system strain, if its price can be paid."""
    held = None if incoming.ion else hits.holding(craft, referee.rulings)
    return held if held and referee.destiny.holds(paying.points(craft.team, held.talent)) else None


def _settings(
    craft: Craft, incoming: Incoming, holding: Held | None, may_dodge: bool
) -> list[Answer[Incoming]]:
    """What talents can change about the hit and its price. Each answer is the hit as changed."""
    most = min(hits.bearable(craft), snap.price().system_strain) if may_dodge else 0
    name = talents.names(talents.held(craft.talents, "as-strain"))
    found = [
        Answer(
            f"borne {borne}",
            str(borne),
            incoming._replace(borne=borne),
            style="setting",
            row=f"{name}: the pilot takes",
            said=f"The pilot takes {borne} of each dodge's system strain.",
            chosen=borne == incoming.borne,
        )
        for borne in range(most + 1 if most else 0)
    ]
    if holding:
        row = f"Take it as system strain, for {holding.talent.price()}"
        changed = incoming._replace(ion=not incoming.ion)
        found.append(
            Answer("hold", holding.name, changed, style="toggle", row=row, chosen=incoming.ion)
        )
    return found


def _question(
    referee: Referee,
    attacker: str,
    craft: Craft,
    incoming: Incoming,
    riders: Riders,
    holding: Held | None,
) -> Question[Response | Incoming]:
    rulings, strain = referee.rulings, riders.system_strain
    responses = hits.responses(craft, incoming, rulings)
    now = hits.predicament_of(craft, incoming, rulings)
    harder = f", but one does {incoming.per_hit + incoming.extra}" if incoming.extra else ""
    more = f", and Fire Discipline then adds {strain} system strain" if strain else ""
    cuts = [f"A Snap Roll cuts {now.cut} damage."] * bool(now.cut)
    if dodge := now.dodge:
        cuts.append(
            f"{dodge.name} cuts {dodge.cut} from {'each' if dodge.every_hit else 'one'} hit."
        )
    each = "Each hit" if incoming.hits > 1 else "The hit"
    does = f"{each} does {incoming.per_hit} {_damage_name(craft, incoming)}{harder}{more}."
    offers = (_offer(referee, craft, incoming, riders, it) for it in responses)
    return Question(
        f"snap roll {craft.id}",
        f"{attacker} hits {craft.name}",
        [*_settings(craft, incoming, holding, bool(now.cut or dodge)), *offers],
        " ".join([does, *cuts]) + _why_wounds(craft, responses[-1]),
        rules=list(filter(None, ["snap-roll/snap-roll", _linked(incoming, rulings)])),
        about=[craft.id],
        picture=_choices(craft, incoming, riders, rulings) if responses[1:] else None,
    )


def _linked(incoming: Incoming, rulings: Rulings) -> str:
    return snap.LINKED_RULINGS[rulings.linked] if incoming.hits > 1 else ""


def answer(
    referee: Referee, attacker: str, id: int, incoming: Incoming, riders: Riders
) -> Response:
    """Offers each dodge with its damage and its price, or says why there can be no Snap Roll."""
    craft, rulings = referee[id], referee.rulings
    for obstacle in hits.refusals(craft, rulings):
        referee.say(f"{craft.name} can't Snap Roll: {obstacle.text}.", obstacle.rule)
    holding = _holding(referee, craft, incoming)
    chosen: Response | Incoming = incoming._replace(borne=hits.budget(craft, rulings).borne)
    while isinstance(chosen, Incoming):
        incoming = chosen
        chosen = referee.pick(_question(referee, attacker, craft, incoming, riders, holding))
    if chosen.is_dodged:
        _explain_dodges(referee, craft, incoming, chosen)
    made = f"makes {dodges_in_words(chosen.rolls, chosen.dodge)} and " if chosen.is_dodged else ""
    taken = f"{chosen.damage} {_damage_name(craft, incoming)}" if chosen.damage else "no damage"
    kind = "snap-rolls" if chosen.rolls else "dodges" if chosen.dodge else "takes-damage"
    referee.tell(f"{craft.name} {made}takes {taken}.", kind, id)
    if incoming.ion and not holding:
        cited = "snap-roll/minion-strain" if craft.minions else "snap-roll/ion"
        referee.say("It is ion damage.", cited)
    elif incoming.ion and holding and chosen.damage:
        paying.explain(referee, holding.talent)
        paying.spend_points(referee, craft.team, holding.talent)
    return chosen


def _explain_dodges(referee: Referee, craft: Craft, incoming: Incoming, chosen: Response) -> None:
    pilot, rulings = craft.crew[craft.pilot_seat or 0].sheet, referee.rulings
    if dodge := chosen.dodge:
        referee.say(f"{dodge.name} cuts {dodge.cut} damage, the ranks in Piloting.", dodge.rule)
    if chosen.rolls:
        cut = cut_step(
            craft.machine.handling, pilot.piloting, talents=craft.talents, jockeys=rulings.jockeys
        )
        cited = "snap-roll/snap-roll", "snap-roll/cut-before-armour", _linked(incoming, rulings)
        referee.say(cut.text, *cited)
    if chosen.free:
        referee.say(f"Despair pays for {counted(chosen.free, 'Snap Roll')}.", "snap-roll/free-roll")
    if any(chosen.price):
        borne = with_talents(craft.talents, "as-strain") if incoming.borne else ""
        referee.say(
            f"That costs {_price(craft, chosen)}{borne}.{_why_wounds(craft, chosen)}",
            *(["snap-roll/price", snap.PRICE_RULES[pilot.protection]] if chosen.rolls else []),
            "snap-roll/high-g-and-the-price" if borne else "",
            "snap-roll/shaken-crew" if incoming.shakes_crew else "",
            "snap-roll/passengers-variant" if rulings.passengers_pay and chosen.rolls else "",
            "snap-roll/reach-not-pass" if chosen.disables else "",
        )


def suffer(
    referee: Referee, after: Craft, source: Source, bought: Sequence[int] = (), *, paid: int = 0
) -> None:
    """Puts a harmed craft in the fight, with each Critical Hit that was bought or that follows.

    `bought` has what is added to the roll of each. `paid` is the system strain of its dodges,
    which the pilot has had the chance to share already.
    """
    before = referee[after.id]
    after = paying.bear(referee, after, after.system_strain - before.system_strain - paid)
    after = harm.settled(after, referee.rulings)
    referee.put(after)
    for seat in _dropped(before, after) if after.crew[1:] else ():
        told = f"{person(after, seat)} is knocked out, as they are past their threshold."
        referee.tell(told, "knocked-out", after.id)
    if after.condition != before.condition and after.is_past_its_hull:
        past = f"Its {after.hull_trauma} hull trauma is past its threshold."
        referee.say(past, "snap-roll/past-the-hull")
    if after.is_helpless and not before.is_helpless:
        referee.say("Its system strain is past its threshold.", "snap-roll/past-the-strain")
    due = harm.critical_due(before, after)
    for added in [*bought, *([] if due is None else [due])]:
        critical(referee, after.id, added, source)


def critical(
    referee: Referee, id: int, added: int, source: Source, *, may_be_void: bool = False
) -> None:
    """Rolls a Critical Hit and inflicts it. `may_be_void` is for a minor collision."""
    craft = referee[id]
    if craft.is_gone:
        return
    total = 1
    if not craft.minions or (may_be_void and added < 0):
        die = percentile(referee, source.team, f"Roll a Critical Hit on {craft.name}", id)
        earlier = criticals.modifier(len(craft.criticals))
        total = die + earlier + added
        parts = [f"The roll for the Critical Hit is {die}"]
        parts += [f"{signed(earlier)} for earlier Critical Hits"] * bool(earlier)
        parts += [f"{signed(added)} for what caused it"] * bool(added)
        referee.say(", ".join(parts + [f"making {total}"] * (total != die)) + ".", _CRITICAL)
    if may_be_void and total < 1:
        referee.tell(f"The defence of {craft.name} spares it a Critical Hit.")
    elif craft.minions:
        tell_minion_critical(referee, craft)
        suffer(referee, harm.minion_lost(craft), source)
    else:
        hit = criticals.critical_hit(max(1, total))
        referee.say(f"{hit.name}: {hit.effect}", hit.reference)
        weapon = component(referee, craft) if hit.disables_component else None
        off = "" if weapon is None else f" ({weapon_name(craft, weapon)})"
        referee.tell(
            f"{craft.name} takes a Critical Hit: {hit.name.rstrip('!')}{off}.", CRITICAL_HIT, id
        )
        suffer(referee, harm.inflicted(craft, hit, source.zone, referee.round, weapon), source)


def collide(referee: Referee, ids: Sequence[int], rolled_by: Team, *, major: bool) -> None:
    referee.say(f"It is a {'major' if major else 'minor'} collision.", "snap-roll/collisions")
    for id in ids:
        source = Source(rolled_by, referee[id].frame.best_zone)
        added = harm.collision_modifier(referee[id], major=major)
        critical(referee, id, added, source, may_be_void=not major)
        tell_standing(referee, id)


def tell_minion_critical(referee: Referee, group: Craft) -> None:
    added = harm.minion_lost(group).hull_trauma - group.hull_trauma
    referee.tell(
        f"A Critical Hit on {group.name} adds {added} hull trauma.", CRITICAL_HIT, group.id
    )
    referee.say(
        f"A Critical Hit on minions adds one craft's hull threshold, which is {added}.",
        "snap-roll/minion-criticals",
    )


def explain_strain(referee: Referee, craft: Craft) -> None:
    if craft.minions:
        referee.say("Minions take system strain as hull trauma.", "snap-roll/minion-strain")


def component(referee: Referee, craft: Craft) -> int | None:
    """A weapon, or else something that the table keeps track of."""
    answers: list[Answer[int | None]] = [
        *(Answer(str(at), weapon_name(craft, at), at) for at in range(len(craft.weapons))),
        Answer("other", "Something else", None, "You play its effect at the table."),
    ]
    title = f"Which part of {craft.name} stops working?"
    return referee.pick(Question(f"component {craft.id}", title, answers, about=[craft.id]))


def tell_standing(referee: Referee, id: int) -> None:
    if sentence := standing(referee[id], referee.rulings):
        referee.tell(sentence, "is-out" if referee[id].is_out else "", id)
