"""What both fight panels do alike: the cards, choosing sides, the log and the layout."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from rules_core.errors import InputError
from rules_core.fights.fields import part
from rules_core.fights.lineup import Member
from rules_core.fights.log import Die, Log
from rules_core.fights.log_view import draw_log
from rules_core.fights.roster import Badge as Badge
from rules_core.fights.roster import about as about
from rules_core.forms.form import Form
from rules_core.forms.report import Block
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, Html, tag


class Tracked(Protocol):
    """What a tracker needs of any game's fight."""

    @property
    def round(self) -> int: ...
    @property
    def log(self) -> Log: ...


F = TypeVar("F", bound=Tracked)
M = TypeVar("M", bound=Member)
R = TypeVar("R", bound=Form)


def _ids(members: Iterable[Member]) -> str:
    return " ".join(str(member.id) for member in members)


class Tracker(Panel[F], Generic[F, M]):
    """A panel that runs a fight.

    The view holds the `attackers` and the `target` by id, the `open` card and its `editor`.
    """

    add_label: ClassVar[str]
    several_attack: ClassVar[bool]
    table_rulings: ClassVar[type[Form]]

    @property
    def members(self) -> Sequence[M]:
        raise NotImplementedError

    def can_attack(self, member: M) -> bool:
        raise NotImplementedError

    def act(self, event: Event) -> Change[F]:
        """Any event that is the game's own."""
        raise NotImplementedError

    def dice(self, stored: Sequence[Die]) -> Block:
        raise NotImplementedError

    def draw_adding(self, cancel: Html) -> Content:
        raise NotImplementedError

    def draw_members(self) -> Content:
        raise NotImplementedError

    def draw_action(self) -> Content:
        raise NotImplementedError

    def draw_next_round(self) -> Content:
        return button("Next round", "next-round", style="chip chip--main")

    def remembered(self, form: type[R]) -> R:
        """A stored setting that this version doesn't know gives way to the defaults."""
        try:
            return form(part(form, self.rulings))
        except InputError:
            return form({})

    def chosen(self, key: str) -> list[M]:
        ids = self.view.get(key, "").split()
        return [member for member in self.members if str(member.id) in ids]

    @property
    def target(self) -> M | None:
        return next(iter(self.chosen("target")), None)

    @property
    def attackers(self) -> list[M]:
        able = filter(self.can_attack, self.chosen("attackers"))
        return [member for member in able if member is not self.target]

    def named(self, event: Event, key: str = "id") -> list[M]:
        ids = event.args[key].split()
        found = [member for member in self.members if str(member.id) in ids]
        if len(found) < len(ids):
            raise InputError("", "They are no longer in the fight.")
        return found

    def update(self, event: Event) -> Change[F]:
        match event.name:
            case "view":
                return self.looking(event.args)
            case "rulings":
                return self.looking({})
            case "attackers":
                return self.looking(self._with_attackers(self.named(event)))
            case "target":
                return self.looking(self._with_target(*self.named(event)))
            case "new-fight":
                return Change(self.document.kind(), "A new fight.", dict.fromkeys(self.view, ""))
            case _:
                return self.act(event)

    def looking(self, view: Mapping[str, str]) -> Change[F]:
        """Changes only the view, and keeps the last step's headline in the status line."""
        log = self.value.log
        return Change(said=log[-1].told.headline if log else "", view=view)

    def _with_attackers(self, tapped: Sequence[M]) -> dict[str, str]:
        attackers = self.attackers
        if self.target in tapped:
            # The target shoots back.
            return {"attackers": _ids(tapped), "target": _ids(attackers[:1])}
        if all(member in attackers for member in tapped):
            return {"attackers": _ids(member for member in attackers if member not in tapped)}
        return {"attackers": _ids([*attackers, *tapped] if self.several_attack else tapped)}

    def _with_target(self, tapped: M) -> dict[str, str]:
        if tapped in self.chosen("attackers"):
            return {"target": _ids([tapped]), "attackers": self.view.get("target", "")}
        return {"target": "" if tapped is self.target else _ids([tapped])}

    def draw(self) -> Content:
        adding = bool(self.view.get("adding"))
        add = button(self.add_label, "view", {"adding": "yes"})
        head = tag(
            "div.fight__head",
            tag("h2.fight__heading", f"Round {self.value.round}"),
            add,
            self.draw_next_round(),
        )
        cancel = button("Cancel", "view", {"adding": ""})
        return tag(
            "div.fight",
            tag(
                "div.fight__roster",
                head,
                tag("div.fight__box", self.draw_adding(cancel)) if adding else None,
                self.draw_members()
                if self.members
                else tag("p.fight__hint", "Nobody is here yet."),
            ),
            tag(
                "div.fight__play",
                self.draw_action() if self.members else None,
                draw_log(self.value.log, self.view, self.dice, self.root),
                self.form("rulings", self.table_rulings, live=True),
                button("New fight", "new-fight") if self.value.log else None,
            ),
        )

    def box(self, title: str, *content: Content) -> Html:
        return tag("div.fight__box", tag("h2.fight__heading", title), content)

    def hint(self) -> Html:
        return tag("p.fight__hint", "Choose who attacks, and a target. Tap a name for more.")

    def is_open(self, member: M) -> bool:
        return self.view.get("open") == str(member.id)

    def side_button(self, text: str, event: str, members: Sequence[M], **more: Any) -> Html:
        side = self.attackers if event == "attackers" else [self.target]
        pressed = all(member in side for member in members)
        return button(text, event, {"id": _ids(members)}, aria_pressed=str(pressed).lower(), **more)

    def card(
        self, member: M, badges: Iterable[Badge], *below: Content, out: bool, flag: str = ""
    ) -> Html:
        """One line, which opens to show whatever is `below` it. `flag` is beside the name."""
        is_open = self.is_open(member)
        summary = button(
            [
                tag("b", member.name, [" ", tag("span.badge.warning", flag)] if flag else None),
                ([" ", tag(f"span.badge.{tone}", text)] for text, tone in badges if text),
            ],
            "view",
            {"open": "" if is_open else str(member.id), "editor": ""},
            style="fighter__summary",
            aria_expanded=str(is_open).lower(),
            data_item="summary",
        )
        line = tag(
            "div.fighter__line",
            summary,
            self.side_button(
                "Attack",
                "attackers",
                [member],
                aria_label=f"Attack with {member.name}",
                disabled=not self.can_attack(member),
            ),
            self.side_button("Target", "target", [member], aria_label=f"Target {member.name}"),
        )
        return tag(
            "li.fighter.fighter--out" if out else "li.fighter", line, below, data_item=member.id
        )

    def editor(self, event: str, form: type[Form], texts: Mapping[str, str], member: M) -> Html:
        """With no texts to start from, it is something to apply rather than to save."""
        cancel = button("Cancel", "view", {"editor": ""})
        submit = "Save" if texts else "Apply"
        return self.form(event, form, texts, cancel, submit=submit, args=about(member))
