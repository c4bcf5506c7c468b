"""Puts a panel, or the backup, in a page."""

from build_scripts.site.page import Page
from build_scripts.site.prose import Macro
from rules_core.panel import catalogue
from rules_core.panel.backup import draw_backup
from rules_core.panel.frame import draw_panel
from rules_core.render.html import Html


def panel(page: Page, id: str) -> Html:
    return draw_panel(catalogue.find(id), page.root)


def backup(page: Page) -> Html:
    return draw_backup()


MACROS: dict[str, Macro] = {"panel": panel, "backup": backup}
