"""What a release promises, as one line for each fact. No line names a class or a module."""

import dataclasses
import json
from collections.abc import Mapping
from html.parser import HTMLParser
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from rules_core.forms import catalogue
from rules_core.forms.fields import Choice
from rules_core.forms.row_field import Rows
from rules_core.panels import catalogue as panels
from rules_core.storage.codec import codec_for
from rules_core.tables.catalogue import all_tables

FOLDER = Path(__file__).parent


def recorded(name):
    return set((FOLDER / f"{name}.txt").read_text("utf-8").splitlines())


def calculators():
    for calculator in catalogue.everything():
        id = calculator.about.id
        yield from _inputs(id, calculator)
        for inputs in [{}, *calculator.about.presets.values()]:
            yield from (f"{id} gives {name}" for name in calculator(inputs).figures())


def _inputs(owner, form):
    for key, field in form.fields.items():
        yield f"{owner} takes {key}={field.default}".rstrip()
        if isinstance(field, Rows):
            yield f"{owner} splits {key} at {field.row_separator} and {field.cell_separator}"
            for place, cell in enumerate(field.row.fields, 1):
                yield f"{owner} has {cell} as cell {place} of {key}"
            yield from _inputs(f"{owner} {key}", field.row)
        if isinstance(field, Choice):
            for option in field.options():
                yield f"{owner} offers {key}={option.id}"
                for other, text in field.defaults_for_others(option.value).items():
                    yield f"{owner} given {key}={option.id} takes {other}={text}"


def tables():
    for table in all_tables().values():
        yield from (f"{table.name} has the key {key}" for key in _fields(table.row))
        yield from (f"{table.name} has the row {id}" for id in table.by_id)


def stored():
    for panel in panels.everything():
        document = panel.document
        yield f"{document.name} is edited by the panel {panel.id}"
        yield from (f"{version_of(document)} {line}" for line in _shape("data", document.kind))


def version_of(document):
    return f"{document.name} v{document.version}"


def _fields(kind):
    """Each one's default, or `MISSING`."""
    if not dataclasses.is_dataclass(kind):
        return {key: kind._field_defaults.get(key, dataclasses.MISSING) for key in kind._fields}
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in dataclasses.fields(kind)
    }


def _shape(path, kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        yield f"{path} may be null"
        yield from _shape(path, next(each for each in arguments if each is not NoneType))
    elif origin is tuple:
        yield from _shape(f"{path}[]", arguments[0])
    elif origin is Mapping:
        yield from _shape(f"{path}.*", arguments[1])
    elif origin is Literal:
        yield from (f"{path} may be {choice}" for choice in arguments)
    elif kind in (str, int, float, bool):
        yield f"{path} is {kind.__name__}"
    elif hasattr(kind, "parse"):
        yield f"{path} is parsed text"
    else:
        hints = get_type_hints(kind)
        for key, default in _fields(kind).items():
            if default is dataclasses.MISSING:
                yield f"{path}.{key} is required"
            else:
                as_stored = codec_for(hints[key]).encode(default)
                yield f"{path}.{key} defaults to {json.dumps(as_stored)}"
            yield from _shape(f"{path}.{key}", hints[key])


class _Anchors(HTMLParser):
    """The ids in a page's own content. Those in a form only tie labels to controls."""

    def __init__(self, text):
        super().__init__()
        self.ids, self._inside = [], {"article": 0, "form": 0}
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        if tag in self._inside:
            self._inside[tag] += 1
        if self._inside["article"] and not self._inside["form"] and (id := dict(attrs).get("id")):
            self.ids.append(id)

    def handle_endtag(self, tag):
        if tag in self._inside:
            self._inside[tag] -= 1


def addresses(site):
    for file in site.rglob("index.html"):
        address = "/" + file.relative_to(site).as_posix().removesuffix("index.html")
        yield address
        yield from (f"{address}#{id}" for id in _Anchors(file.read_text("utf-8")).ids)
