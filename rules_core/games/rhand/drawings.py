"""Row pickers. The widget `rhand-picker` adds the reader's own rows to those of its form."""

import json
from collections.abc import Iterable
from itertools import groupby

from rules_core.forms.fields import Option
from rules_core.forms.row_field import Rows
from rules_core.games.rhand.forms.fields import FeatField, Lines, fills_of
from rules_core.games.rhand.forms.steps import Steps
from rules_core.games.rhand.rules.feats import Feat
from rules_core.render.controls import Slot, control
from rules_core.render.html import Content, Html, joined, tag

_WIDGET = tag("span", data_widget="rhand-picker", hidden=True)


def feat_choices(options: Iterable[Option[Feat]], chosen: str, *, for_watchers: bool) -> Html:
    def drawn(option: Option[Feat]) -> Html:
        return tag(
            "option",
            option.label,
            value=option.id,
            selected=option.id == chosen,
            data_fills=json.dumps(fills_of(option.value, for_watchers=for_watchers)),
        )

    return joined(
        tag("optgroup", map(drawn, members), label=group) if group else [*map(drawn, members)]
        for group, members in groupby(options, lambda option: option.group)
    )


@control.register(FeatField)
def _feat(field: FeatField, slot: Slot) -> Content:
    blank = tag("option", field.blank_label, value="", data_fills=json.dumps({"quantities": ""}))
    select = tag(
        "select.wide",
        blank if field.may_be_blank else None,
        feat_choices(field.options(), slot.text, for_watchers=field.for_watchers),
        data_feats="watchers" if field.for_watchers else "all",
        **slot.attributes(field),
    )
    return [select, _WIDGET if slot.id else None]


@control.register(Steps)
def _steps(field: Steps, slot: Slot) -> Content:
    return [control.dispatch(Rows)(field, slot), _WIDGET]


@control.register(Lines)
def _lines(field: Lines, slot: Slot) -> Content:
    return tag("textarea.wide", slot.text, rows=field.height, **slot.attributes(field))
