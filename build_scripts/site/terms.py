"""Makes each game term in a page preview its rule, once under each heading."""

import re
from collections.abc import Iterable

from rules_core.render.citations import previewing
from rules_core.render.html import Html, escaped
from rules_core.tables.rulebook import Rule

_TAG = re.compile(r"(<[^>]*>)")
_TAG_NAME = re.compile(r"<(/?)(\w+)")
_ID = re.compile(r' id="([^"]*)"')
_HEADINGS = {"h1", "h2", "h3", "h4"}
_LEFT_ALONE = _HEADINGS | {
    "a",
    "b",
    "button",
    "caption",
    "code",
    "form",
    "label",
    "summary",
    "svg",
    "th",
}


def with_previews(html: str, rules: Iterable[Rule], root: str) -> str:
    by_term = {escaped(term).lower(): rule for rule in rules for term in rule.terms}
    if not by_term:
        return html
    longest_first = sorted(by_term, key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w&#-])({'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)
    explained: set[str] = set()

    def link(match: re.Match[str]) -> str:
        rule = by_term[match[0].lower()]
        if rule.id in explained:
            return match[0]
        explained.add(rule.id)
        return previewing("a.term", Html(match[0]), root + rule.address, rule.name, rule.text)

    pieces = _TAG.split(html)
    skipping, depth = "", 0
    for index, piece in enumerate(pieces):
        found = _TAG_NAME.match(piece)
        if not found:
            pieces[index] = piece if depth else pattern.sub(link, piece)
            continue
        closes, name = found.groups()
        if not closes and name in _HEADINGS:
            explained.clear()
        explained.update(_ID.findall(piece))  # A rule needs no preview of itself.
        if depth:
            depth += (-1 if closes else 1) * (name == skipping)
        elif not closes and (name in _LEFT_ALONE or " data-state=" in piece):
            skipping, depth = name, 1
    return "".join(pieces)
