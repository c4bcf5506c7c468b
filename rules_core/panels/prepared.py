"""A panel of one game's scenes in order, with the party's odds in each and over the evening."""

import json
from binascii import crc32
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar, cast

from rules_core.encounters.prepared import Encounters, Prepared, entrant_cells, reference
from rules_core.encounters.sides import MOST_A_SIDE, SIDES, Entrant, SideField, squads_in_words
from rules_core.encounters.tactics import tactics_fold
from rules_core.errors import InputError
from rules_core.forms.fields import Option, Paragraphs
from rules_core.forms.form import Field, Form, form_of
from rules_core.forms.row_field import F, Rows
from rules_core.identity import by_identity
from rules_core.links import own_address
from rules_core.panels.controls import button, fold
from rules_core.panels.evening import Coming, draw_evening
from rules_core.panels.events import Change, Event
from rules_core.panels.roster import Name, RosterPanel, about, card_button
from rules_core.render.html import Content, Html, tag
from rules_core.storage import Document
from rules_core.storage.records import Roster
from rules_core.tables.library import per_edition, per_field
from rules_core.text import listed


def prepared_keys(question: type[Form]) -> tuple[str, ...]:
    """The inputs that a scene keeps."""
    return tuple(key for key, it in question.fields.items() if not it.remembered)


@per_field
def offering(
    rows: Field[Any], cells: tuple[str, ...], saved: tuple[Option[Any], ...]
) -> Field[Any]:
    """The same list, with saved records before the other choices of some of its cells."""
    assert isinstance(rows, Rows)
    rows, chosen = copy(rows), {key: copy(rows.row.fields[key]) for key in cells}
    for cell in chosen.values():
        cell.options = partial(lambda stock: [*saved, *stock()], cell.options)
    rows.row = type(rows.row.__name__, (rows.row,), chosen)
    return rows


def odds_link(
    root: str, calculator: str, inputs: Mapping[str, str], text: str, label: str = ""
) -> Html:
    """A button that opens an encounter calculator."""
    address = own_address(f"{root}calculators/{calculator}/", inputs)
    return tag("a.chip", text, href=address, aria_label=label or None)


def rulings_for(question: type[Form], rulings: Mapping[str, str]) -> dict[str, str]:
    """The reader's remembered settings, as far as a form has fields for them."""
    return {
        key: rulings[key] for key, it in question.fields.items() if it.remembered and key in rulings
    }


def form_from(form: type[F], inputs: Mapping[str, str]) -> F:
    """`form(inputs)`, remembered, since a tap changes one scene at most and draws them all."""
    return cast(F, _form_from(form, tuple(inputs.items())))


@per_edition
def _form_from(form: type[Form], inputs: tuple[tuple[str, str], ...]) -> Form:
    return form(dict(inputs))


class Notes(Paragraphs):
    """What the gamemaster writes of a scene."""

    longest: ClassVar[int] = 10_000


class PreparedPanel(RosterPanel[Prepared]):
    """A script asks for each card's odds once it is in view, since they take a second or two."""

    noun = "scene"
    game: ClassVar[str]
    question: ClassVar[type[Form]]
    """The encounter calculator's form."""
    scene: ClassVar[type[Form]]
    """The same, with all else that a scene holds. Its opponents may be blank."""
    fight: ClassVar[Document[Any]]
    """The tracker's document, whose value has a `scene`."""
    fight_keys: ClassVar[tuple[str, ...]]
    """The inputs of which any one gives a scene something to start."""
    without_a_party: ClassVar[str]

    @property
    def saved(self) -> Roster[Any]:
        """The characters or ships that can take part. Each has a `party` flag."""
        raise NotImplementedError

    def entering(self, id: str, copies: bool) -> str | None:
        """An `Entering` for those who are `saved`."""
        raise NotImplementedError

    def setting(self, form: Any, *, for_the_party: bool) -> Iterable[str]:
        """Who is met, but for `b` and `later`, and where: sentences without their full stops."""
        raise NotImplementedError

    def rolls(self, form: Any) -> Content:
        """An `expected_roll` for each that the scene has."""
        raise NotImplementedError

    def harm(self, record: Any) -> str:
        """The state of one who is `saved`, to follow "is", unless they are unharmed."""
        raise NotImplementedError

    def unplayable(self, form: Any) -> str:
        """What the scene has that the simulation can't play, if anything."""
        raise NotImplementedError

    def read_scene(self, inputs: Mapping[str, str]) -> Form:
        """Raises an `InputError` for a scene that can't start."""
        return form_from(self.scene, inputs)

    def editor_fields(self) -> dict[str, Field[Any]]:
        saved = [
            Option(reference(it.record_id), it.name, Entrant[Any](it.name, it.record_id), "Saved")
            for it in self.saved.members
        ]
        fields = {key: self.scene.fields[key] for key in prepared_keys(self.scene)}
        for side, cells in entrant_cells(self.scene):
            fields[side.key] = offering(side, tuple(cells), tuple(saved))
        return fields

    @cached_property
    def editor(self) -> type[Form]:  # type: ignore[override]
        fields = self.editor_fields()
        players = copy(fields.pop("a")).optional()
        vars(players).update(default="", fold="Players, if it isn't for the party")
        tactics = list(map(tactics_fold, SIDES))
        in_order = dict(
            sorted(fields.items(), key=lambda it: (it[1].fold in tactics, bool(it[1].fold)))
        )
        return form_of({"name": Name("Name"), "notes": Notes("Notes"), **in_order, "a": players})

    @cached_property
    def _party(self) -> dict[str, str]:
        """Each one's text as an entrant, by name."""
        party = (each for each in self.saved.members if each.party)
        return {it.name: text for it in party if (text := self.entering(it.record_id, False))}

    @cached_property
    def _players(self) -> dict[str, str]:
        """The party's side. There is none without a party that fits one."""
        side = self.question.fields["a"]
        assert isinstance(side, SideField)
        return {"a": side.of(self._party.values())} if 0 < len(self._party) <= MOST_A_SIDE else {}

    def update(self, event: Event) -> Change[Roster[Prepared]]:
        match event.name:
            case "link":
                return self._linked(event.args)
            case "earlier" | "later":
                scene = self.concerned(event)
                after = cast(Encounters, self.value).moved(
                    scene, 1 if event.name == "later" else -1
                )
                return Change(after, f"{scene.name} is scene {after.members.index(scene) + 1}.")
            case "played":
                scene = self.concerned(event)
                said = f"{scene.name} is {'still to come' if scene.played else 'played'}."
                return Change(self.value.with_record(replace(scene, played=not scene.played)), said)
        return super().update(event)

    def _linked(self, link: Mapping[str, str]) -> Change[Roster[Prepared]]:
        """A link opens the editor on its encounter, and saves nothing by itself."""
        given = {key: text for key, text in link.items() if key != "a" or not self._party}
        try:
            linked = self.member_from(
                {"b": self.question.fields["b"].default, **given, "name": "New"}
            )
        except InputError as error:
            raise InputError("", f"The link's encounter can't be read. {error}") from None
        name = squads_in_words(vars(self.scene(self._inputs(linked)))["b"] or ())
        view = self.starting_from(
            Prepared(name=name[: Name.longest].strip(), inputs=linked.inputs),
            f"link {crc32(repr(linked).encode())}",
        )
        return Change(said="Give the scene a name, and tap Save.", view=view)

    def member_from(self, inputs: Mapping[str, str]) -> Prepared:
        form = self.editor({key: inputs[key] for key in self.editor.fields if key in inputs})
        own = {
            key: text
            for key, text in form.texts.items()
            if key not in ("name", "notes") and text != form.fields[key].default
        }
        scene = Prepared(name=vars(form)["name"], notes=form.texts["notes"], inputs=own)
        self.read_scene(self._inputs(scene))
        return scene.referring(self.scene, self.saved)

    def texts_of(self, member: Prepared) -> Mapping[str, str]:
        return {**member.referring(self.scene, self.saved).inputs, "notes": member.notes}

    def saving(self, new: Prepared, old: Prepared | None) -> Change[Roster[Prepared]]:
        """A copy of a scene that was played is still to come."""
        change = super().saving(new if old else replace(new, played=False), old)
        if old and self._is_under_way(old) and self._staging(new) != self._staging(old):
            kept = "Its fight goes on as it was set up, unless you start it again."
            return replace(change, said=f"{change.said} {kept}")
        return change

    def _staging(self, member: Prepared) -> dict[str, str]:
        inputs = member.referring(self.scene, self.saved).inputs
        return {key: text for key, text in inputs.items() if key != "rolls"}

    def _is_under_way(self, member: Prepared) -> bool:
        return bool(self.read(self.fight).scene.record_id == member.record_id)

    def _inputs(self, member: Prepared) -> dict[str, str]:
        own = member.question(self.scene, self.entering)
        return self._players | own | rulings_for(self.scene, self.rulings)

    @cached_property
    def _known_inputs(self) -> Callable[[Prepared], dict[str, str]]:
        """`_inputs`, remembered, since a scene's card and the evening both want them."""
        return by_identity(self._inputs)

    @cached_property
    def _forms(self) -> dict[str, Form | InputError]:
        """Each scene as it is read, by its id."""

        def read(member: Prepared) -> Form | InputError:
            try:
                return self.read_scene(self._known_inputs(member))
            except InputError as error:
                return error

        return {member.record_id: read(member) for member in self.value.members}

    def summary(self, member: Prepared) -> str:
        form: Any = self._forms[member.record_id]
        if isinstance(form, InputError):
            return f"This scene needs editing before it can start. {form}".rstrip(".")
        if not member.has_any(self.fight_keys):
            return "There is no fight"
        players = f"The players are {squads_in_words(form.a)}" if "a" in member.inputs else ""
        later = (f"In round {it.round}: {squads_in_words([it])}" for it in form.later or ())
        tactics = [
            f"{SIDES[key[0]]}: {_running_on(field.label)} {_running_on(field.shown(text))}"
            for key, text in member.inputs.items()
            if (field := form.fields.get(key)) and field.fold in map(tactics_fold, SIDES)
        ]
        setting = self.setting(form, for_the_party=not players)
        parts = [squads_in_words(form.b or ()), players, *setting, *later, *tactics]
        present = filter(None, map(self.saved.get, member.in_person(self.scene)))
        parts += [f"{it.name} is {harm}" for it in present if (harm := self.harm(it))]
        return ". ".join(filter(None, parts))

    def _asked(self, member: Prepared) -> dict[str, Any]:
        """A scene as a question for the calculator."""
        every = self._known_inputs(member)
        inputs = {key: it for key, it in every.items() if key in self.question.fields}
        return {"calculator": f"{self.game}-encounter", "inputs": inputs}

    def _odds(self, inputs: Mapping[str, str], text: str, label: str = "") -> Html:
        return odds_link(self.root, f"{self.game}-encounter", inputs, text, label)

    def _odds_of(self, member: Prepared, form: Form) -> tuple[Content, Content]:
        """What a card says of its fight's odds, and the link to them."""
        if cause := self.unplayable(form):
            return tag("p.scene-card__aside", f"There are no odds, as {_cannot_play(cause)}."), None
        asked = self._asked(member)
        odds = tag("p.prepared__odds", data_odds=json.dumps(asked))
        link = self._odds(asked["inputs"], "Odds", f"Odds of {member.name}")
        return odds if "a" in asked["inputs"] else None, link

    def _starter(self, member: Prepared) -> Html:
        address = own_address(f"{self.root}{self.game}/fight/", {"encounter": member.record_id})
        if member.played:
            return tag(
                "a.chip", "Start again", href=address, aria_label=f"Start again: {member.name}"
            )
        return tag("a.chip.chip--main", "Start", href=address, aria_label=f"Start {member.name}")

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {each.record_id: number for number, each in enumerate(self.value.members, 1)}

    def _card(self, member: Prepared) -> Html:
        """A scene that is over folds away, so that the next is near the top."""
        form, number = self._forms[member.record_id], self._numbers[member.record_id]
        is_on = self._is_under_way(member)
        is_over = member.played and not is_on
        rolls = odds = to_odds = start = None
        if not isinstance(form, InputError):
            rolls = self.rolls(form)
            if member.has_any(self.fight_keys):
                start = self._starter(member)
                odds, to_odds = self._odds_of(member, form)
        resume = tag(
            "a.chip.chip--main", "Back to the fight", href=f"{self.root}{self.game}/fight/"
        )
        played = card_button("Played", "played", member, aria_pressed=str(member.played).lower())

        def move(arrow: str, way: str, is_stuck: bool) -> Html:
            label = f"Move {member.name} {way}"
            return button(arrow, way, about(member), aria_label=label, disabled=is_stuck)

        more = tag(
            "details.menu",
            tag("summary.chip", "More", aria_label=f"More: {member.name}"),
            tag(
                "div.panel__actions",
                [start, to_odds] if is_on else None,
                card_button("Copy", "new", member),
                card_button("Delete", "delete", member),
            ),
        )
        main = resume if is_on else [start, to_odds]
        body = [
            tag("p.scene-card__aside", f"{self.summary(member)}."),
            tag("p.scene-notes", member.notes) if member.notes else None,
            rolls,
            None if is_on else odds,
            tag(
                "div.panel__actions",
                main,
                None if member.played or is_on else played,
                card_button("Edit", "edit", member),
                more,
            ),
        ]
        title = tag("b", f"{number}. {member.name}")
        arrows = [
            move("↑", "earlier", number == 1),
            move("↓", "later", number == len(self._numbers)),
        ]
        if is_over:
            folded = fold(title, tag("div.scene-card", body))
            return tag("div.scene-card.scene-card--played", folded, played)
        return tag("div.scene-card", tag("div.scene-card__head", title, arrows), body)

    def _coming(self) -> Iterator[Coming]:
        for scene in self.value.members:
            if scene.played or "a" in scene.inputs or not scene.has_any(self.fight_keys):
                continue
            if isinstance(form := self._forms[scene.record_id], InputError):
                yield Coming(scene.name, {}, "editing is needed first")
            elif cause := self.unplayable(form):
                yield Coming(scene.name, {}, _cannot_play(cause))
            else:
                yield Coming(scene.name, self._asked(scene))

    def list_actions(self) -> Content:
        inputs = self._players | rulings_for(self.question, self.rulings)
        return self._odds(inputs, "Try the party against anyone") if self._players else None

    def draw(self) -> Content:
        harms = ((it.name, self.harm(it)) for it in self.saved.members if it.name in self._party)
        party = [f"{name} ({harm})" if harm else name for name, harm in harms]
        if self._players:
            remark: Content = f"The odds are for the party: {listed(party)}."
        elif party:
            remark = f"The party has {len(party)} members, and the limit for odds is {MOST_A_SIDE}."
        else:
            remark = [self.without_a_party, " ", tag("a", "Go to Saved", href=f"{self.root}saved/")]
        return tag(
            "div.prepared",
            tag("p.remark", remark),
            super().draw(),
            draw_evening(self._coming()) if self._players and not self.view.get("editor") else None,
            data_widget="prepared",
        )


def _running_on(text: str) -> str:
    return text[:1].lower() + text[1:]


def _cannot_play(cause: str) -> str:
    return f"the simulation can't play {cause}"


def expected_roll(what: str, chances: Iterable[tuple[str, str]], *more: Content) -> Html:
    """One roll that a scene calls for, with each one's name and chance."""
    each = (tag("li", f"{name} ", tag("b", chance)) for name, chance in chances)
    return tag("div.scene-roll", tag("p", what), tag("ul", each), more)
