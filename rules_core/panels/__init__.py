"""What a panel is made from. A panel is a part of a page that edits one stored document."""

from rules_core.forms.form import form_of
from rules_core.panels.base import Panel
from rules_core.panels.controls import button, fold, steps, toggle, upload
from rules_core.panels.events import Change, Download, Event, Upload

__all__ = [
    "Change",
    "Download",
    "Event",
    "Panel",
    "Upload",
    "button",
    "fold",
    "form_of",
    "steps",
    "toggle",
    "upload",
]
