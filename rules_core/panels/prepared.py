"""A panel of one game's prepared encounters, each with its odds against the party."""

import json
from binascii import crc32
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar
from urllib.parse import urlencode

from rules_core.encounters.prepared import MOST_PREPARED, Prepared
from rules_core.encounters.sides import MOST_A_SIDE, SIDES, SideField
from rules_core.encounters.tactics import tactics_fold
from rules_core.errors import InputError
from rules_core.forms.form import Form, form_of
from rules_core.panels.events import Change, Event
from rules_core.panels.roster import Name, RosterPanel
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import Roster
from rules_core.text import listed


def prepared_keys(question: type[Form]) -> tuple[str, ...]:
    """The inputs that a prepared encounter keeps."""
    return tuple(key for key, it in question.fields.items() if key != "a" and not it.remembered)


def prepared_editor(question: type[Form]) -> type[Form]:
    """The form for one prepared encounter."""
    kept = {key: question.fields[key] for key in prepared_keys(question)}
    return form_of({"name": Name("Name"), **kept})


def odds_link(
    root: str, calculator: str, inputs: Mapping[str, str], text: str, label: str = ""
) -> Html:
    """A button that opens an encounter calculator."""
    address = f"{root}calculators/{calculator}/?{urlencode(inputs, safe='*,')}"
    return tag("a.chip", text, href=address, aria_label=label or None)


def rulings_for(question: type[Form], rulings: Mapping[str, str]) -> dict[str, str]:
    """Those of the reader's remembered settings that a form has."""
    return {
        key: rulings[key] for key, it in question.fields.items() if it.remembered and key in rulings
    }


class PreparedPanel(RosterPanel[Prepared]):
    """A script asks for each card's odds once it is in view, since they take a second or two."""

    noun = "encounter"
    most = MOST_PREPARED
    game: ClassVar[str]
    question: ClassVar[type[Form]]
    without_a_party: ClassVar[str]

    def saved(self) -> Mapping[str, str]:
        """Everyone who is saved, as entrants, by name."""
        raise NotImplementedError

    def party(self) -> Sequence[str]:
        """The names of those in the party."""
        raise NotImplementedError

    @cached_property
    def _saved(self) -> Mapping[str, str]:
        return self.saved()

    @cached_property
    def _players(self) -> dict[str, str]:
        """The inputs that no encounter holds. There are none without a party that fits a side."""
        side, party = self.question.fields["a"], self.party()
        assert isinstance(side, SideField)
        if not 0 < len(party) <= MOST_A_SIDE:
            return {}
        players = side.of(self._saved[name] for name in party)
        return {"a": players, **rulings_for(self.question, self.rulings)}

    def update(self, event: Event) -> Change[Roster[Prepared]]:
        """A link opens the editor on its encounter, and saves nothing by itself."""
        if event.name != "link":
            return super().update(event)
        try:
            linked = self.member_from({**event.args, "name": "New"})
        except InputError as error:
            raise InputError("", f"The link's encounter can't be read. {error}") from None
        name = self.summary(linked).partition(". ")[0][: Name.longest].strip()
        view = self.starting_from(
            Prepared(name=name, inputs=linked.inputs), f"link {crc32(repr(linked).encode())}"
        )
        return Change(said="Give the encounter a name, and tap Save.", view=view)

    def member_from(self, inputs: Mapping[str, str]) -> Prepared:
        form = self.editor({key: inputs[key] for key in self.editor.fields if key in inputs})
        own = {
            key: it
            for key, it in form.texts.items()
            if key == "b" or it != form.fields[key].default
        }
        del own["name"]
        return Prepared(name=vars(form)["name"], inputs=own)

    def texts_of(self, member: Prepared) -> Mapping[str, str]:
        return member.as_it_stands(self.editor, self._saved)

    def _read(self, member: Prepared) -> Form | InputError:
        try:
            return self.question(self.texts_of(member))
        except InputError as error:
            return error

    def summary(self, member: Prepared) -> str:
        if isinstance(form := self._read(member), InputError):
            return f"This encounter needs editing before it can start. {form}".rstrip(".")
        sign = "\N{MULTIPLICATION SIGN}"
        opponents = listed(f"{squad.count} {sign} {squad.name}" for squad in vars(form)["b"])
        tactics = [
            f"{SIDES[key[0]]}: {field.label.lower()} {field.shown(text).lower()}"
            for key, text in member.inputs.items()
            if (field := form.fields.get(key)) and field.fold in map(tactics_fold, SIDES)
        ]
        return ". ".join([opponents, self.starts(form), *tactics])

    def starts(self, form: Form) -> str:
        """How far apart the sides start, as a sentence without its full stop."""
        raise NotImplementedError

    def card_remarks(self, member: Prepared) -> Content:
        if not self._players or isinstance(self._read(member), InputError):
            return None
        request = {
            "calculator": f"{self.game}-encounter",
            "inputs": {**self.texts_of(member), **self._players},
        }
        return tag("span.prepared__odds", data_odds=json.dumps(request))

    def _odds(self, inputs: Mapping[str, str], text: str, label: str = "") -> Html:
        return odds_link(self.root, f"{self.game}-encounter", inputs, text, label)

    def card_actions(self, member: Prepared) -> Content:
        if isinstance(self._read(member), InputError):
            return None
        start = f"{self.root}{self.game}/fight/?{urlencode({'encounter': member.name})}"
        return [
            tag("a.chip.chip--main", "Start", href=start, aria_label=f"Start {member.name}"),
            self._odds(
                {**self.texts_of(member), **self._players}, "Odds", f"Odds of {member.name}"
            ),
        ]

    def list_actions(self) -> Content:
        return self._odds(self._players, "Try the party against anyone") if self._players else None

    def draw(self) -> Content:
        party = self.party()
        if self._players:
            remark: Content = f"Each encounter shows its odds for the party: {listed(party)}."
        elif party:
            remark = f"The party has {len(party)} members, and the limit for odds is {MOST_A_SIDE}."
        else:
            remark = [self.without_a_party, " ", tag("a", "Go to Saved", href=f"{self.root}saved/")]
        return tag("div.prepared", tag("p.remark", remark), super().draw(), data_widget="prepared")
