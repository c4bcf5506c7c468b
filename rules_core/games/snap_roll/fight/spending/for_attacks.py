"""What an attack can buy with its weapon and the house rule, and the damage that comes of it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from rules_core.games.snap_roll.fight import damage
from rules_core.games.snap_roll.fight.damage import Riders, Source
from rules_core.games.snap_roll.fight.referee import Referee
from rules_core.games.snap_roll.fight.spending.for_talents import InAnAttack
from rules_core.games.snap_roll.fight.spending.purchase import Purchase
from rules_core.games.snap_roll.fight.state import Homing, Rolled
from rules_core.games.snap_roll.fight.wording import system_strain_name
from rules_core.games.snap_roll.rules import criticals
from rules_core.games.snap_roll.rules.combat import harm, hits
from rules_core.games.snap_roll.rules.combat.causes import usual_zone
from rules_core.games.snap_roll.rules.combat.craft import Effect
from rules_core.games.snap_roll.rules.combat.hits import Incoming
from rules_core.games.snap_roll.rules.combat.order import Moment
from rules_core.games.snap_roll.rules.dice import named_dice
from rules_core.games.snap_roll.rules.gunnery import advantage_per_hit, damage_of_hit
from rules_core.games.snap_roll.rules.spending import Cost
from rules_core.tables.rulebook import rule
from rules_core.text import counted, listed


def _hits(count: int, damage: int) -> str:
    return f"{counted(count, 'hit')} of {damage} damage"


class Hits:
    """One attack's hits, as the purchases so far leave them."""

    def __init__(self, referee: Referee, rolled: Rolled) -> None:
        assert rolled.shot
        assert rolled.target is not None
        self.referee, self.rolled, self.shot = referee, rolled, rolled.shot
        self.gun, self.target, self.is_hit = rolled.shot.gun, rolled.target, rolled.result.succeeds
        self.hits = Counter({self.target: 1} if self.is_hit else {})
        self.payments: dict[int, list[int]] = {}
        """By target, how many times each Critical Hit was paid for."""
        self.blasted: list[int] = []
        self.linked = self.free_rolls = 0
        self.shakes_crew = self.forgoes_damage = self._was_dodged = False
        self.talents = InAnAttack(referee, rolled)

    def per_hit(self, id: int) -> int:
        if self.forgoes_damage and id == self.target:
            return 0
        return damage_of_hit(self.gun, self.rolled.result.successes, self.referee[id].frame.armour)

    def hardest(self, id: int) -> int:
        """What one of the hits does, with anything that a talent adds to it."""
        if id != self.target or not self.talents.damage or self.forgoes_damage:
            return self.per_hit(id)
        successes = self.rolled.result.successes + self.talents.damage
        return damage_of_hit(self.gun, successes, self.referee[id].frame.armour)

    @property
    def may_forgo_damage(self) -> bool:
        """For a component. Not once anything that adds to the damage has been bought."""
        is_plain = self.hits[self.target] == 1 and not (
            self.payments or self.shakes_crew or self.talents.damage
        )
        return is_plain and not (self.forgoes_damage or self.free_rolls or self.gun.harmless)

    def summary(self) -> str:
        if not self.is_hit or self.gun.harmless:
            return ""
        told = (
            f"{self.referee[id].name} takes {_hits(count, self.per_hit(id))}"
            for id, count in self.hits.items()
        )
        more = self.hardest(self.target) - self.per_hit(self.target)
        return (
            f"So far, {listed(told)} past "
            f"armour{f', and one hit does {more} more' if more else ''}."
        )

    def purchases(self) -> Iterator[Purchase]:
        if self.is_hit:
            yield from self._more_hits()
            yield from self._criticals()
            yield from self._holds()
        elif self.gun.guided:
            cost = Cost(rule("snap-roll/guided").numbers["advantage"])
            dice = named_dice(self.gun.guided, "ability")
            effect = f"The weapon attacks again when the round ends, with {dice}."
            yield Purchase("guided", "Guided", cost, effect, self._home, "snap-roll/guided")
        if self.gun.blast:
            yield from self._blasts()
        yield from self.talents.purchases()
        yield from self._house_rules()

    def _more_hits(self) -> Iterator[Purchase]:
        def link() -> None:
            self.linked += 1
            self.hits[self.target] += 1

        if self.linked < self.gun.linked and (each := self.per_hit(self.target)):
            cost, effect = Cost(advantage_per_hit()), f"It hits again for {each} damage."
            yield Purchase(
                "linked",
                "A Linked hit",
                cost,
                effect,
                link,
                "snap-roll/linked",
                True,
                "a Linked hit",
            )
        for id in filter(self.per_hit, self.shot.declared):
            yield Purchase(
                f"auto-fire {id}",
                f"Auto-fire at {self.referee[id].name}",
                Cost(hits.quality_cost()),
                f"It hits for {self.per_hit(id)} damage.",
                partial(self.hits.update, [id]),
                "snap-roll/auto-fire",
                repeatable=True,
            )

    def _criticals(self) -> Iterator[Purchase]:
        def add(id: int) -> None:
            self.payments.setdefault(id, []).append(1)

        def worsen(id: int) -> None:
            self.payments[id][-1] += 1

        for id in filter(self.hardest, self.hits):
            craft = self.referee[id]
            paid = self.payments.get(id, [])
            cited = "snap-roll/critical-hit"
            cost = Cost(
                hits.critical_rating(self.gun, craft, ignores_massive=self.shot.ignores_massive)
            )
            on = "" if id == self.target else f" on {craft.name}"
            if len(paid) < self.hits[id]:
                label = f"{'Another' if paid else 'A'} Critical Hit{on}"
                effect = (
                    "The group loses a craft."
                    if craft.minions
                    else "It lands if damage gets through."
                )
                yield Purchase(
                    f"critical {id}",
                    label,
                    cost,
                    effect,
                    partial(add, id),
                    cited,
                    True,
                    f"a Critical Hit{on}",
                )
            if paid and not craft.minions:
                label = f"A worse Critical Hit{on}"
                effect = f"The Critical Hit is rolled at +{criticals.modifier(0, paid[-1])}."
                yield Purchase(
                    f"worse {id}",
                    label,
                    cost,
                    effect,
                    partial(worsen, id),
                    cited,
                    True,
                    f"a worse Critical Hit{on}",
                )

    def _holds(self) -> Iterator[Purchase]:
        referee, target, who = self.referee, self.referee[self.target], self.rolled.who
        if rounds := self.gun.ensnare:
            ends = referee.next_turn_starts(who, rounds) if who else Moment(referee.round + rounds)
            snare = partial(referee.affect, target.id, Effect("ensnared", ends))
            effect = f"It makes no manoeuvres for {counted(rounds, 'round')}, or until it escapes."
            cost = Cost(hits.quality_cost())
            yield Purchase("ensnare", "Ensnare", cost, effect, snare, "snap-roll/ensnare")
        if self.gun.knockdown and target.kind == "walker" and not target.having("prone"):
            fall = partial(referee.affect, target.id, Effect("prone"))
            cost, effect = Cost(hits.knockdown_cost(target)), "The walker falls over."
            yield Purchase("knockdown", "Knockdown", cost, effect, fall, "snap-roll/knockdown")

    def _home(self) -> None:
        # One that is already on its second pass comes back when the next round ends.
        round = self.referee.round + (self.rolled.who is None)
        self.referee.homing.append(Homing(self.gun, self.rolled.team, self.target, round))

    def _blast_damage(self, id: int) -> int:
        return hits.blast_damage(self.gun, self.rolled.result.successes, self.referee[id])

    def _blasts(self) -> Iterator[Purchase]:
        referee, target, cited = self.referee, self.referee[self.target], "snap-roll/blast"
        if not (self.is_hit or self.blasted):
            if harm_done := self._blast_damage(target.id):
                cost = Cost(rule(cited).numbers["on_a_miss"])
                effect = f"{target.name} takes {harm_done} damage."
                catch = partial(self.blasted.append, target.id)
                yield Purchase("blast", "Blast, on a miss", cost, effect, catch, cited)
            return
        own = self.rolled.who and self.rolled.who.craft
        near = [
            craft
            for craft in referee.craft.values()
            if craft.id != own and not craft.is_gone and self._blast_damage(craft.id)
            if referee.range(craft.id, target.id) == "close"
            if self.blasted.count(craft.id)
            < max(1, craft.flying) - (craft is target and self.is_hit)
        ]

        def catch_another() -> None:
            title = "Who is near enough to be caught?"
            self.blasted.append(referee.pick_craft("blast", title, near).id)

        if near:
            yield Purchase(
                "blast others",
                "The blast catches another" if self.blasted else "Blast",
                Cost() if self.blasted else Cost(hits.quality_cost()),
                f"The gamemaster must agree that a craft is engaged with {target.name}.",
                catch_another,
                "snap-roll/blast-among-craft",
                repeatable=True,
            )

    def _house_rules(self) -> Iterator[Purchase]:
        def shake() -> None:
            self.shakes_crew = True

        def free() -> None:
            self.free_rolls += 1

        target = self.referee[self.target]
        blows = self.hits[target.id] * bool(self.hardest(target.id)) + (target.id in self.blasted)
        if not blows or hits.refusals(target, self.referee.rulings):
            return
        if target.crew[1:]:
            cost = Cost(rule(cited := "snap-roll/shaken-crew").numbers["advantage"])
            effect = f"Optional rule: if {target.name} Snap Rolls, its whole crew takes the strain."
            yield Purchase("shake", "Everyone aboard pays", cost, effect, shake, cited)
        if self.free_rolls < blows:
            cost, cited = Cost(despairs=1), "snap-roll/free-roll"
            effect = f"Optional rule: {target.name} may make one Snap Roll without strain."
            yield Purchase(
                "free roll", "A free Snap Roll", cost, effect, free, cited, True, "a free Snap Roll"
            )

    def land(self) -> None:
        referee, gun = self.referee, self.gun
        if self.is_hit and gun.tractor:
            holder = self.rolled.who.craft if self.rolled.who else 0
            referee.affect(self.target, Effect("tractor", amount=gun.tractor, on=holder))
            referee.tell(f"{referee[self.target].name} is held by Tractor {gun.tractor}.")
        for id, count in self.hits.items():
            if not (gun.harmless or referee[id].is_gone):
                self._hit(id, count)
        for id, count in Counter(self.blasted).items():
            if not referee[id].is_gone and (each := self._blast_damage(id)):
                referee.say(
                    f"Blast {gun.blast} gets {each} damage past armour.",
                    "snap-roll/rolling-against-ordnance",
                )
                self._strike(id, Incoming(each, count, gun.ion), "The blast", [])
        self.talents.after_landing(was_dodged=self._was_dodged)
        for id in dict.fromkeys([*([] if gun.harmless else self.hits), *self.blasted]):
            damage.tell_standing(referee, id)

    def _hit(self, id: int, count: int) -> None:
        referee, gun, craft, each = self.referee, self.gun, self.referee[id], self.per_hit(id)
        if self.forgoes_damage and id == self.target:
            return
        successes = self.rolled.result.successes
        scale = " at personal scale" if gun.personal else ""
        breach = f" (Breach ignores up to {gun.breach})" if gun.breach else ""
        referee.say(
            f"The weapon does {gun.damage} damage, plus {successes} for net Successes, "
            f"which makes {gun.damage + successes}{scale}. "
            f"Past armour {craft.frame.armour}{breach}, that leaves {_hits(count, each)}.",
            "snap-roll/personal-weapons" if gun.personal else "snap-roll/vehicle-damage",
            "snap-roll/breach" if gun.breach else "",
            "snap-roll/armour-each-hit" if count > 1 else "",
        )
        orders = referee[self.rolled.who.craft].having("fire-discipline") if self.rolled.who else []
        strain = count * orders[0].amount if orders else 0
        if hardest := self.hardest(id):
            incoming = Incoming(each, count, gun.ion, extra=hardest - each)
            if count == 1 or not each:
                incoming = Incoming(hardest, ion=gun.ion)
            self._strike(id, incoming, self.rolled.name, self.payments.get(id, []), strain)
        else:
            referee.tell(f"The armour of {craft.name} stops all the damage.")
        if strain and not referee[id].is_gone:
            referee.tell(f"Fire Discipline adds {strain} {system_strain_name(craft)}.")
            damage.explain_strain(referee, craft)
            damage.suffer(referee, harm.harmed(referee[id], 0, strain), self._source(id))

    def _source(self, id: int) -> Source:
        zone = self.shot.zone if id == self.target else usual_zone(None, self.referee[id])
        return Source(self.rolled.team, zone)

    def _strike(
        self, id: int, incoming: Incoming, by: str, payments: list[int], strain: int = 0
    ) -> None:
        referee = self.referee
        if id == self.target:
            incoming = incoming._replace(free_rolls=self.free_rolls, shakes_crew=self.shakes_crew)
        chosen = damage.answer(referee, by, id, incoming, Riders(len(payments), strain))
        self.free_rolls -= chosen.free
        self._was_dodged |= id == self.target and chosen.dodge is not None
        carried = sorted(payments, reverse=True)[: chosen.hits_through]
        if cancelled := len(payments) - len(carried):
            referee.tell(f"That cancels {counted(cancelled, 'Critical Hit')}.")
            referee.say(
                "A hit that does no damage has no Critical Hit.", "snap-roll/critical-after-roll"
            )
        bought = [harm.bought_modifier(self.gun, times, referee.rulings) for times in carried]
        damage.suffer(
            referee, chosen.after, self._source(id), bought, paid=chosen.price.system_strain
        )
