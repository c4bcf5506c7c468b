"""One saved ship's sheet, on which each of its crew can build and roll their checks."""

from rules_core.forms.report import Stat, Stats
from rules_core.games.snap_roll.forms.pictures import Dashboard, Gauge
from rules_core.games.snap_roll.forms.ship_sheet import newcomer_form
from rules_core.games.snap_roll.forms.wording import (
    cut_step,
    mounted_in_words,
)
from rules_core.games.snap_roll.panels.sheet.checks import CheckBox
from rules_core.games.snap_roll.panels.ships.repairs import damage_in_words
from rules_core.games.snap_roll.rules import talents
from rules_core.games.snap_roll.rules.checks import Check
from rules_core.games.snap_roll.rules.combat import hits
from rules_core.games.snap_roll.rules.combat.rulings import Rulings
from rules_core.games.snap_roll.rules.crew import FLYING_SKILLS, SKILLS, Skill
from rules_core.games.snap_roll.rules.talents import TALENTS
from rules_core.games.snap_roll.saved import Ship
from rules_core.panels import button, fold, steps
from rules_core.panels.roster import RosterPanel, about
from rules_core.render.canvas import Canvas, draw
from rules_core.render.citations import cited, previewing
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted, signed

GAUGES = ("hull_trauma", "system_strain")
"""Any other gauge is someone's strain, and goes by their seat."""


class SheetView:
    def __init__(self, panel: RosterPanel[Ship], ship: Ship, rulings: Rulings) -> None:
        self.panel, self.ship, self.rulings = panel, ship, rulings
        self.craft, self.canvas = ship.launched("pc"), Canvas(panel.root)

    def draw(self, actions: Content) -> Html:
        ship, craft = self.ship, self.craft
        harm = damage_in_words(ship)
        return tag(
            "div.ship",
            tag("h2", ship.name),
            self._figures(),
            self._gauges(),
            tag("p.remark.warning", harm) if harm else None,
            self._snap_rolls(),
            tag("p.ship__line.not-printed", "Tap a skill to build its check and roll it."),
            tag("div.ship__columns", map(self._person, range(len(craft.crew)))),
            None if ship.minions else self._boarding(),
            tag("div", self._weapons()),
            tag("p.ship__line", tag("b", "Notes:"), f" {ship.notes}") if ship.notes else None,
            tag(
                "div.panel__actions",
                actions,
                button("Edit", "edit", about(ship)),
                tag("button.chip", "Print", type="button", data_hand="print"),
                tag("a.chip", "All ships", href=f"{self.panel.root}saved/#snap-roll-ships"),
            ),
            data_item="sheet",
        )

    def _figures(self) -> Html:
        craft, frame = self.craft, self.craft.frame

        def thanks(benefit: talents.Benefit, what: str = "with") -> tuple[str, ...]:
            held = talents.held(craft.talents, benefit)
            return (f"{what} {talents.names(held)}",) if held else ()

        smaller = max(0, frame.silhouette - talents.amount(craft.talents, "smaller"))
        zones = " / ".join(frame.zones)
        stats = [
            Stat(
                "Silhouette",
                frame.silhouette,
                (f"{smaller} to foes",) * (smaller != frame.silhouette),
            ),
            Stat("Top speed", frame.top_speed),
            Stat("Handling", signed(frame.handling), thanks("handling")),
            Stat("Defence", frame.defences, (zones, *thanks("defence", ", with"))),
            Stat("Armour", frame.armour),
            *([Stat("Massive", frame.massive)] if frame.massive else []),
        ]
        return draw(Stats(stats), self.canvas)

    def _gauges(self) -> Content:
        craft, frame = self.craft, self.craft.frame
        hull = self._gauge(
            GAUGES[0], "Hull trauma", craft.hull_trauma, frame.hull_threshold * (craft.minions or 1)
        )
        systems = self._gauge(
            GAUGES[1], "System strain", craft.system_strain, frame.strain_threshold
        )
        return tag("div.ship__columns", hull, None if craft.minions else systems)

    def _gauge(self, key: str, label: str, taken: int, threshold: int, whose: str = "") -> Html:
        args = about(self.ship) | {"gauge": key}
        buttons = steps(f"{whose}{label.lower()}", "harm", args, down=taken > 0)

        picture = draw(Dashboard([Gauge(label, taken, threshold)]), self.canvas)
        return tag("div.ship__gauge", picture, buttons)

    def _snap_rolls(self) -> Html:
        craft, rulings = self.craft, self.rulings
        if refusals := hits.refusals(craft, rulings):
            text, reference = f"It can't Snap Roll: {refusals[0].text}.", refusals[0].rule
        else:
            rolls = f"It can pay for {counted(hits.budget(craft, rulings).rolls, 'Snap Roll')}."
            ranks = craft.crew[craft.pilot_seat or 0].sheet.piloting
            text, reference, _ = cut_step(
                craft.machine.handling, ranks, rolls, talents=craft.talents, jockeys=rulings.jockeys
            )
        return tag("p.ship__line", text, cited([reference], self.panel.root))

    def _weapons(self) -> Content:
        lines = map(mounted_in_words, self.ship.guns)
        return (tag("p.ship__line", tag("b", label), f" {text}") for label, text in lines)

    def _person(self, seat: int) -> Html:
        hand, view = self.craft.crew[seat], self.panel.view
        sheet = hand.sheet
        station = "" if sheet.name.casefold().startswith(sheet.station) else f", {sheet.station}"
        strain = str(seat), sheet.strain_name.capitalize(), hand.strain, sheet.strain
        rating = tag("span", f"Adversary {sheet.adversary}") if sheet.adversary else None
        usual = [
            it
            for it in SKILLS
            if it in (*FLYING_SKILLS, "mechanics") or self.craft.training(seat, it).ranks
        ]
        others = [it for it in SKILLS if it not in usual]
        rest = [self._skill(seat, it) for it in others]
        is_open = view.get("tried") in [f"{seat} {it}" for it in others]
        return tag(
            "div.ship__person",
            tag("h3", f"{sheet.name}{station}"),
            None if self.craft.minions else self._gauge(*strain, f"{sheet.name}'s "),
            tag(
                "div.ship__talents",
                rating,
                self._talents(sheet.talents),
            ),
            (self._skill(seat, skill) for skill in usual),
            fold("Other skills", rest, style="not-printed", is_open=is_open),
            data_item=f"seat-{seat}",
        )

    def _talents(self, ranks: talents.Ranks) -> Content:
        def link(held: talents.Held) -> Html:
            talent = held.talent
            address = f"{self.panel.root}{TALENTS.shown_on}/#{TALENTS.anchor(talent)}"
            return previewing(
                "a.term", held.name, address, talent.name, f"{talent.use}. {talent.effect}"
            )

        return [tag("span", link(each)) for each in talents.all_held(ranks)]

    def _skill(self, seat: int, skill: Skill) -> Content:
        key, training = f"{seat} {skill}", self.craft.training(seat, skill)
        is_tried = self.panel.view.get("tried") == key
        pool = Check(training).pool
        dice_names = ", ".join(f"{count} {die.colour}" for die, count in pool.kinds())
        content = [tag("span", f"{skill} {training.ranks}"), " ", tag("b", dice_names)]
        tap = button(
            content,
            "try",
            {"key": key},
            style="rollable ship__skill",
            aria_expanded=str(is_tried).lower(),
        )
        return [
            tap,
            CheckBox(self.panel, self.ship, self.rulings).draw(seat, skill) if is_tried else None,
        ]

    def _boarding(self) -> Html:
        if not self.panel.view.get("boarding"):
            return tag("div.panel__actions", button("Add crew", "boarding"))
        cancel = button("Cancel", "boarding")
        form = newcomer_form(self.ship.skill)
        return self.panel.form(
            "board",
            form,
            None,
            cancel,
            submit="Add",
            args=about(self.ship),
            focus=True,
            fleeting=True,
        )
