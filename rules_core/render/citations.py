"""Links to rules, and the quiet marks that say where a fact comes from."""

from collections.abc import Iterable

from rules_core.render.html import Content, Html, tag
from rules_core.tables import Row, Status
from rules_core.tables.rulebook import SOURCES, Rule, rule

STATUS_MEANINGS: dict[Status, str] = {
    "stated": "In the rules text that this site covers.",
    "recovered": "From a fan transcription or data set, and not checked against print.",
    "ruling": "The sources are silent or disagree, and this is our reading.",
    "homebrew": "Added by a reader or by this site's owner.",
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


def status_mark(row: Row, root: str) -> Html:
    """The small mark that gives a row's status, and previews its source."""
    source = SOURCES[row.source]
    title = f"{source.name}, p. {row.page}" if row.page else source.name
    if row.status == "ruling":  # Its source is only this site, which says nothing.
        title = f"Our ruling: {row.name}" if isinstance(row, Rule) else "Our ruling"
    preview = row.reason or STATUS_MEANINGS[row.status]
    address = f"{root}sources/#{SOURCES.anchor(source)}"
    return previewing(f"a.mark.mark--{row.status}", row.status, address, title, preview)
