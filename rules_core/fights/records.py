"""Joins a fight to the saved records of those who are in it.

A stored fight holds a saved member's id and what ends with the fight. Their sheet is laid in when
the fight is opened, and each step files it back, so the record is the only copy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self, cast

from rules_core.encounters.prepared import Encounters, Entering, prepared_for
from rules_core.errors import InputError
from rules_core.fights.play import F, Waiting, restarted, waiting
from rules_core.fights.roster import Side, about
from rules_core.fights.screen import FightScreen, M
from rules_core.fights.sheet import heading, sheet_of
from rules_core.forms.form import Form
from rules_core.panels import Change, Event, Panel, button
from rules_core.panels.passing import PassingPanel
from rules_core.probability import RandomSource
from rules_core.render.html import Content, Html, tag
from rules_core.storage import Document
from rules_core.storage.records import R, Roster
from rules_core.text import listed


class Tracker(FightScreen[F, M]):
    """A fight's screen whose members may be saved records. Its `value` has their sheets laid in.

    Its document's `stored_as` takes those sheets out again.
    """

    rosters: ClassVar[tuple[Document[Any], ...]]
    """Those of its `reads` that hold the records."""

    def __init__(self, value: F, *args: Any, **options: Any) -> None:
        super().__init__(value, *args, **options)
        stored = self.members
        self.value = self.joined(value)
        here = {member.id for member in self.members}
        self._gone = [member.name for member in stored if member.id not in here]

    def joined(self, fight: F) -> F:
        """The fight with each saved member's sheet, and without any whose record is gone."""
        raise NotImplementedError

    def records(self, fight: F) -> Mapping[str, object]:
        """Each of the `rosters` by name, with its records as the fight has them."""
        raise NotImplementedError

    def following(self, before: F) -> F:
        """The fight with whatever follows from a change that was made to a record elsewhere."""
        return self.value

    def member_for(self, record_id: str) -> M | None:
        raise NotImplementedError

    def owning(self, member: M) -> F:
        """The fight with a saved member made its own, as a stock opponent is."""
        raise NotImplementedError

    def unsaved(self) -> Sequence[M]:
        """The players' own who are not saved, and would be lost with the fight."""
        raise NotImplementedError

    def saving(self, member: M, random: RandomSource) -> F:
        """The fight with a new id for one who is `unsaved`, under which `records` adds them."""
        raise NotImplementedError

    @classmethod
    def beside(cls, panel: Panel[Any]) -> Self:
        """The fight, for another panel that reads it."""
        others = {**panel.others, panel.document.name: panel.value}
        return cls(panel.read(cls.document), others=others, rulings=panel.rulings)

    @property
    def lacks_records(self) -> bool:
        """Whether a record can't be read, so that the fight must not be written without it."""
        return bool(self._gone) and any(each.name not in self.others for each in self.rosters)

    def recorded(self, change: Change[F]) -> Change[F]:
        if self.lacks_records:
            raise InputError("", f"Nothing has changed, as {self._gone[0]}'s sheet can't be read.")
        fight = self.value if change.value is None else change.value
        return replace(change, also={**change.also, **self.records(fight)})

    def with_changed(self, records: Mapping[str, object]) -> Mapping[str, object]:
        """All that another panel must write to change these records, and perhaps the fight too."""
        others = {**self.others, **self.records(self.value), **records}
        changed = cast(F, records.get(self.document.name, self.value))
        after = type(self)(changed, others=others, rulings=self.rulings)
        fight = after.following(self.value)
        if self.value.play.given and fight != self.value:
            step = self.as_ruled().next_step()
            if not waiting(self.value, step).is_kept_by(waiting(fight, step)):
                raise InputError(
                    "",
                    "This would change dice that have been rolled. Finish or cancel the action "
                    "that is under way in the fight, and then try again.",
                )
        return {**records, **after.records(fight), self.document.name: fight}

    def update(self, event: Event) -> Change[F]:
        match event.name:
            case "end" if self._is_in_mid_action:
                return Change(said="An action is under way.", view={"ending": "yes"})
            case "end" | "end-unsaved" if self.value.play.queued:
                caught_up = self.caught_up(Change(restarted(self.value)), event)
                ended = self.after(caught_up).update(event)
                return replace(
                    ended,
                    value=ended.value or caught_up.value,
                    also={**caught_up.also, **ended.also},
                )
            case "end" if self.unsaved():
                return Change(said="Not everyone is saved.", view={"ending": "yes"})
            case "end" | "end-unsaved":
                ended = self.ending()
                return replace(ended, also={**self.recorded(Change()).also, **ended.also})
            case "save-member" if (member := self.named(event)) in self.unsaved():
                fight = self.saving(member, event.random)
                return self.recorded(Change(fight, f"{member.name} is saved."))
        return super().update(event)

    @property
    def _is_in_mid_action(self) -> bool:
        """Dice have been rolled for something that has yet to take effect."""
        if not self.value.play.given:
            return False
        return self.waiting().in_progress

    def draw(self) -> Content:
        verb = "are" if self._gone[1:] else "is"
        gone = f"{listed(self._gone)} {verb} no longer saved, and so {verb} out of this fight."
        return [tag("p.remark.warning", gone) if self._gone else None, super().draw()]

    def draw_prompt(self, now: Waiting, sides: Sequence[Side]) -> Html:
        """The fight's question, or else the offer to save people before it ends."""
        if not self.view.get("ending"):
            return super().draw_prompt(now, sides)
        unsaved = self.unsaved()
        losses = [
            now.in_progress and "The action under way has no effect unless you finish it.",
            unsaved and "Whoever isn't saved goes when the fight ends.",
        ]
        lost = " ".join(each for each in losses if isinstance(each, str)) or "Everyone is saved."
        return sheet_of(
            heading("End the fight?"),
            tag("p.sheet__note", lost),
            tag(
                "div.panel__actions",
                (
                    button(f"Save {each.name}", "save-member", about(each), style="chip chip--main")
                    for each in unsaved
                ),
                button("End without saving" if unsaved else "End the fight", "end-unsaved"),
                button("Go on fighting", "view", {"ending": ""}),
            ),
        )


class RosterInPlay(PassingPanel[R]):
    """Saved records that may be in the fight, or in prepared encounters. It `reads` both."""

    tracker: ClassVar[type[Tracker[Any, Any]]]
    encounters: ClassVar[tuple[Document[Encounters], type[Form]] | None] = None
    """With the form that they are inputs to."""

    def __init__(self, value: Roster[R], *args: Any, **options: Any) -> None:
        super().__init__(value, *args, **options)
        self.fight = self.tracker.beside(self)
        opened = {
            **self.fight.records(self.fight.value),
            self.tracker.document.name: self.fight.value,
        }
        self.value = cast(Roster[R], opened[self.document.name])
        if not self.fight.lacks_records:
            self.others = {name: opened.get(name, value) for name, value in self.others.items()}

    def entering(self) -> Entering:
        """For a roster that has `encounters`."""
        raise NotImplementedError

    def act(self, event: Event) -> Change[Roster[R]]:
        """What the event does to the records. The fight then follows."""
        return super().update(event)

    def update(self, event: Event) -> Change[Roster[R]]:
        change, own = self.passing_change(event) or self.act(event), self.document.name
        if change.value is None or not self.fight.members or self.fight.lacks_records:
            return change
        fight = self.fight
        for old in self.value.members:
            if not change.value.get(old.record_id) and (member := fight.member_for(old.record_id)):
                fight = cast(Tracker[Any, Any], fight.after(Change(fight.owning(member))))
        written = dict(fight.with_changed({**change.also, own: change.value}))
        return replace(change, value=cast(Roster[R], written.pop(own)), also=written)

    def dependants(self, member: R) -> Sequence[str]:
        said = []
        if self.fight.member_for(member.record_id):
            said.append(f"{member.name} is in the fight, and stays there until it ends.")
        if self.encounters:
            holding = self.read(self.encounters[0]).holding(member.record_id)
            said += prepared_for(member.name, holding)
        return said

    def deleting(self, member: R) -> Change[Roster[R]]:
        change = super().deleting(member)
        if not self.encounters:
            return change
        document, form = self.encounters
        kept = self.read(document).keeping(member.record_id, form, self.entering())
        return replace(change, also={document.name: kept})
