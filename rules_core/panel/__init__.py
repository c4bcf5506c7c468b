"""What a panel is made from. A panel is a part of a page that edits one stored document."""

from rules_core.panel.base import Panel
from rules_core.panel.controls import button, form_of, upload
from rules_core.panel.events import Change, Download, Event, Upload

__all__ = ["Change", "Download", "Event", "Panel", "Upload", "button", "form_of", "upload"]
