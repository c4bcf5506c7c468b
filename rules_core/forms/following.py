"""Works out what a form shows, from what it was opened with and what the reader has typed since.

Nothing else is kept, so the order in which fields were filled can't matter.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_core.errors import BadValueError
from rules_core.forms.form import Field, Form, Suggestion
from rules_core.tables import library

Edits = Mapping[str, str | None]
"""What the reader typed, by key. `None` hands a field back, to follow again."""


class FieldState(NamedTuple):
    """What one field shows."""

    text: str
    plain: str
    """The usual way to write the text, for buttons that step it."""
    held: bool
    """It keeps its text, whatever the other fields do."""
    suggested: str | None
    """What it would show if it were handed back, if any other field has a say."""
    note: str
    hand_back: str
    """The label of the button that hands it back, where that would change it."""


def field_states(form: type[Form], start: Mapping[str, str], edits: Edits) -> dict[str, FieldState]:
    """Every field's state. With no edits, the texts are those that `start` has as a link."""
    return _edited(form, start, edits).states()


def inputs_after(form: type[Form], start: Mapping[str, str], edits: Edits) -> Mapping[str, str]:
    """The question that the form now asks. A link's hidden or unknown keys last until an edit."""
    if not edits:
        return start
    edited = _edited(form, start, edits)
    return {key: edited.text(key) for key in form.fields if not edited.is_hidden(key)}


_latest: dict[object, "_Edited"] = {}


def _edited(form: type[Form], start: Mapping[str, str], edits: Edits) -> "_Edited":
    """The last is kept, since each edit asks for the fields and then for the answer."""
    key = form, library.current(), tuple(start.items()), tuple(edits.items())
    if key not in _latest:
        _latest.clear()
        _latest[key] = _Edited(form, dict(start), dict(edits))
    return _latest[key]


def _leaders_before(form: type[Form]) -> dict[str, list[Field[Any]]]:
    """For each key, the earlier fields that may have a default for it. The nearest is first."""
    found: dict[str, list[Field[Any]]] = {}
    leaders: list[Field[Any]] = []
    for key, field in form.fields.items():
        found[key] = leaders
        leaders = [field, *leaders] if field.leads else leaders
    return found


class _Reader:
    """Stands in for a form while a follower reads it, and notes what was read."""

    def __init__(self, draft: "_Draft", sources: set[str]) -> None:
        self._draft = draft
        self._sources = sources

    def __getattr__(self, key: str) -> Any:
        self._sources.add(key)
        return self._draft.value(key)


class _Draft:
    """A form that may be incomplete or wrong. A field is read only when another needs it."""

    def __init__(self, form: type[Form], values: dict[tuple[str, str], Any]) -> None:
        self.fields = form.fields
        self._leaders = _leaders_before(form)
        self._defaults: dict[tuple[str, str], Mapping[str, str]] = {}
        self._values = values
        """By key and text. Drafts of one form share it, so that each text is read once."""

    def text(self, key: str) -> str:
        raise NotImplementedError

    def value(self, key: str) -> Any:
        return self.read(key, self.text(key))

    def read(self, key: str, text: str) -> Any:
        if (key, text) not in self._values:
            self._values[key, text] = self.fields[key].read(text)
        return self._values[key, text]

    def is_hidden(self, key: str) -> bool:
        return not self.fields[key].is_shown(self.text)

    def plain(self, key: str, text: str) -> str:
        field = self.fields[key]
        if type(field).plain is Field.plain:  # Reading a choice or a list would be wasted.
            return ""
        try:
            value = self.read(key, text)
        except BadValueError:
            return ""
        return "" if value is None else field.plain(value)

    def same(self, key: str, one: str, other: str) -> bool:
        return one == other or (self.plain(key, one) or one) == (self.plain(key, other) or other)

    def filled(self, key: str, sources: set[str]) -> Suggestion | None:
        """By the last earlier field that has a default for this one."""
        for leader in self._leaders[key]:
            leading = self.text(leader.key)
            if text := self._defaults_from(leader, leading).get(key):
                sources.add(leader.key)
                return Suggestion(text, leader.as_source(leading))
        return None

    def _defaults_from(self, leader: Field[Any], text: str) -> Mapping[str, str]:
        if (leader.key, text) not in self._defaults:
            try:
                value = self.read(leader.key, text)
            except BadValueError:
                value = None
            found = {} if value is None else leader.defaults_for_others(value)
            self._defaults[leader.key, text] = found
        return self._defaults[leader.key, text]

    def suggestion(self, key: str, sources: set[str]) -> Suggestion | None:
        """Adds the fields that it came from to `sources`."""
        follower = self.fields[key].follower
        try:
            own = follower(_Reader(self, sources)) if follower else None
        except BadValueError:
            own = None
        return own or self.filled(key, sources)

    def left_out(self, key: str) -> str:
        """What a link without the key means."""
        field = self.fields[key]
        found = (self.suggestion if field.follows_in_links else self.filled)(key, set())
        return found.text if found else field.default


class _Link(_Draft):
    """The form as a link gives it."""

    def __init__(
        self, form: type[Form], inputs: Mapping[str, str], values: dict[tuple[str, str], Any]
    ) -> None:
        super().__init__(form, values)
        given = ((key, text.strip()) for key, text in inputs.items() if key in form.fields)
        self._texts = {key: form.fields[key].as_held(text) for key, text in given if text}

    def text(self, key: str) -> str:
        if key not in self._texts:
            self._texts[key] = self.left_out(key)
        return self._texts[key]


class _Edited(_Draft):
    """The form as it stands now."""

    def __init__(self, form: type[Form], start: Mapping[str, str], edits: Edits) -> None:
        super().__init__(form, {})
        self._start = _Link(form, start, self._values)
        self._blank = _Link(form, {}, self._values)
        self._edits = edits
        self._found: dict[str, tuple[str, bool]] = {}
        self._finding: set[str] = set()

    def text(self, key: str) -> str:
        return self._text_and_hold(key)[0]

    def _text_and_hold(self, key: str) -> tuple[str, bool]:
        if key not in self._found:
            if key in self._finding:  # Two fields may follow each other.
                return self._start.text(key), False
            self._finding.add(key)
            try:
                self._found[key] = self._find(key)
            finally:  # The browser asks again after it has fetched a missing part.
                self._finding.remove(key)
        return self._found[key]

    def _find(self, key: str) -> tuple[str, bool]:
        field, first = self.fields[key], self._start.text(key)
        if self._edits and self.is_hidden(key):
            return self.left_out(key), False
        if (typed := self._edits.get(key)) is not None:
            return typed, True
        sources: set[str] = set()
        now = self.suggestion(key, sources)
        if key not in self._edits:
            then = self._start.suggestion(key, sources)
            was_following = self.same(key, first, then.text if then else field.default)
            if not was_following and not self.same(key, first, self._start.left_out(key)):
                return first, True  # Whoever made the link had typed over it.
            if not self._edits or not (was_following or self._woken(key, sources)):
                return first, False
        return now.text if now else field.default, False

    def _woken(self, key: str, sources: set[str]) -> bool:
        """A default that a link leaned on stands until the reader touches what it would follow."""
        return self._start.is_hidden(key) or any(map(self._was_changed, sources))

    def _was_changed(self, key: str) -> bool:
        typed = self._edits.get(key) is not None
        return typed or not self.same(key, self.text(key), self._start.text(key))

    def states(self) -> dict[str, FieldState]:
        return {key: self._state(field) for key, field in self.fields.items()}

    def _state(self, field: Field[Any]) -> FieldState:
        key, sources = field.key, set[str]()
        text, held = self._text_and_hold(key)
        found = self.suggestion(key, sources)
        note = hand_back = ""
        untouched = (self.same(each, self.text(each), self._blank.text(each)) for each in sources)
        if found and found.source and not self.is_hidden(key) and (held or not all(untouched)):
            if not self.same(key, text, found.text):
                shown = field.shown(found.text)
                why = "You set this yourself. " if self._edits.get(key) is not None else ""
                note = f"{why}Going by {found.source}, this would be {shown}."
                hand_back = f"Use {shown}"
            elif field.follower and not held:
                note = f"Set by {found.source}."
        suggested = found.text if found else None
        return FieldState(text, self.plain(key, text), held, suggested, note, hand_back)
