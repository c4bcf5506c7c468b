"""Links to rules, and the quiet marks that say where a fact comes from."""

from collections.abc import Iterable

from rules_core.render.html import Content, Html, tag
from rules_core.tables import Row, Status
from rules_core.tables.rulebook import SOURCES, Rule, rule

STATUS_NAMES: dict[Status, str] = {
    "stated": "rules text",
    "recovered": "fan source",
    "ruling": "our ruling",
    "homebrew": "added",
}
STATUS_MEANINGS: dict[Status, str] = {
    "stated": "This is the rule as its author wrote it, in our own words.",
    "recovered": "This comes from a copy that fans typed up, and we haven't checked it in print.",
    "ruling": "The books are silent here or disagree, so this is how we read them.",
    "homebrew": "This was added by you or by the owner of this site.",
}


def previewing(selector: str, text: str, address: str, title: str, preview: str) -> Html:
    """A link that shows a preview on tap, hover or focus, and is a plain link without scripts."""
    # Not `data-preview`, which the theme would act on.
    return tag(selector, text, href=address, data_gist_title=title, data_gist=preview)


def rule_link(reference: str, root: str, text: str = "") -> Html:
    """A link to a rule, which previews it."""
    cited = rule(reference)
    return previewing("a.term", text or cited.name, root + cited.address, cited.name, cited.text)


def cited(references: Iterable[str], root: str) -> Content:
    """The rules behind a sentence, set apart so that their names don't read as more of it."""
    links = [rule_link(each, root) for each in references if each]
    if not links:
        return None
    names = [[" · " if at else " ", link] for at, link in enumerate(links)]
    return [" ", tag("small.cited", "(Rules:" if links[1:] else "(Rule:", names, ")")]


def status_mark(row: Row, root: str, among: Status = "stated") -> Html | None:
    """The small mark that gives a row's status, and previews its source.

    Only a row that differs from those that it stands `among` has one.
    """
    if row.status == among:
        return None
    source = SOURCES[row.source]
    title = f"{source.name}, p. {row.page}" if row.page else source.name
    if row.status == "ruling":  # Its source is only this site, which says nothing.
        title = f"Our ruling: {row.name}" if isinstance(row, Rule) else "Our ruling"
    preview = row.reason or STATUS_MEANINGS[row.status]
    address = f"{root}sources/#{SOURCES.anchor(source)}"
    name = STATUS_NAMES[row.status]
    return previewing(f"a.mark.mark--{row.status}", name, address, title, preview)
