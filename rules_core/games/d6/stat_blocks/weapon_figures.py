"""Reads the figures that follow the name of a character's weapon."""

import re
from collections.abc import Iterable
from typing import Any, get_args

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import FireRate, Ranges, WeaponKind
from rules_core.games.d6.rules.gear import Radii
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import listed_skill, skill_name
from rules_core.games.d6.stat_blocks.figures import (
    BONUS,
    PLAIN_CODE,
    STRENGTH_PLUS,
    code_in,
    id_called,
    is_verbatim,
    pattern,
)
from rules_core.reading import EDGES, Mark, Passage
from rules_core.tables import Row

_VALUE = r":\s?([^,;()]+)"
_RANGES = r"(?:ranges?:?\s?)?(?<![0-9./])((?:[0-9]{1,7}\s?-\s?)?[0-9]{1,7}(?:\s?/\s?[0-9]{1,7}){2})"
_METRES = r"(?![0-9/]|\.[0-9]| ?km)(?: ?m(?:et(?:er|re)s?)?\b)?"
_DISTANCE = r"(?<![0-9./-])([0-9]{1,4}(?:\.[0-9]{1,2})?)[ -]?m(?:et(?:er|re)s?)?\b"
_RINGS = rf"(?<![+-])(?<!\+ )(?<!/){PLAIN_CODE}(?:\s?/\s?{PLAIN_CODE}){{0,9}}"
_STRENGTH = rf"(?<!to )(?:{STRENGTH_PLUS}|\bstr(?:ength)?\b)"
_DAMAGE = r"\b(?:damage|dmg|dam)\b\.?"
_QUALITY = r"(?:stun|physical|energy|normal|points?|of|\w{4,11}-scale)"
_OPENS, _CLOSES = r"(?:^|(?<=[,;:(])|(?<=- ))\s?", r"(?=\s?(?:[,;()]|\.(?![0-9])|$))"
_DEALS = r"(?:do|does|doing|inflicts?|inflicting|causes?|causing|deals?|dealing)"
_SUFFERED = r"\b(?:takes?|taking|suffers?|resist\w*|heals?|against|reduc\w+)\b[^.,;]{0,30}$"


def flag(details: Passage, words: str) -> str:
    """Words that are all there is between two commas."""
    return details.take(pattern(rf"{_OPENS}({words}){_CLOSES}"), str.lower) or ""


def labelled(details: Passage, label: str) -> str:
    def words(text: str) -> str:
        return details.reading.restored(" ".join(text.strip(EDGES).split()))

    return details.take(pattern(rf"\b{label}{_VALUE}"), words) or ""


def _choice(details: Passage, source: str, rows: Iterable[Row]) -> str:
    def read(text: str) -> str | None:
        if is_verbatim(text):
            return details.reading.restored(text.strip(EDGES))
        return id_called(rows, text)

    return details.take(pattern(source), read) or ""


def _unbroken(text: str) -> str:
    return "".join(text.split())


def figures_in(details: Passage) -> dict[str, Any]:
    """All but the damage. Those that aren't given are left out."""

    def skill(text: str) -> str:
        words = details.reading.restored(text.strip(EDGES))
        return words if is_verbatim(text) else skill_name(words)

    def known_skill(text: str) -> str | None:
        return skill_name(text) if listed_skill(text) else None

    def switch(on: str, off: str) -> bool | None:
        return False if flag(details, off) else True if flag(details, on) else None

    take = details.take
    figures: dict[str, Any] = {
        "specialisation": labelled(details, "speciali[sz]ation"),
        "skill": take(pattern(rf"\bskill:\s?([^,;()0-9]+){_CLOSES}"), skill)
        or take(pattern(rf"{_OPENS}(?:uses )?([a-z ]{{3,40}}) skill\b"), known_skill),
        "band": _choice(details, rf"\bdifficulty{_VALUE}", BANDS)
        or _choice(details, rf"{_OPENS}((?:very )?[a-z]{{4,9}})(?: difficulty)?{_CLOSES}", BANDS),
        "scale": _choice(details, rf"\bscale{_VALUE}", SCALES)
        or _choice(details, r"\b([a-z]{1,20})[ -]scale\b", SCALES),
        "radii": take(
            pattern(rf"\b(?:blast )?radi(?:us|i):? ?((?:0 ?- ?)?[0-9]+(?:/[0-9]+)*+){_METRES}"),
            Radii.parse,
        ),
        "fire_rate": take(pattern(r"\bfire rate:? ?([0-9]+(?:/[0-9]+)?)"), FireRate.parse),
        "ammo": take(
            pattern(
                r"\b(?:ammo|shots):? ?([0-9]{1,4})\b|\b([0-9]{1,4}) (?:shots|rounds|charges)\b"
            ),
            int,
        ),
        "fire_control": take(pattern(rf"\bfire control:? ?({BONUS})"), code_in),
        "aim_bonus": take(pattern(rf"\baimed:? ?({BONUS})"), code_in),
        "ranges": take(pattern(_RANGES + _METRES), lambda text: Ranges.parse(_unbroken(text))),
        "stun_setting": switch("stun setting", "no stun setting"),
        "entangles": switch("entangles", "doesn't entangle"),
        "kind": flag(details, "|".join(get_args(WeaponKind))),
    }
    return {key: value for key, value in figures.items() if value not in (None, "")}


def reach_in(details: Passage) -> float | None:
    """A single range, in metres."""
    return details.take(
        pattern(rf"{_DISTANCE}\s(?:range|reach)|(?:range|reach)(?::| of)?\s{_DISTANCE}"), float
    )


def damage_type_in(details: Passage) -> str:
    kind = flag(details, "(?:physical|energy)(?: damage)?").removesuffix(" damage")
    flag(details, "damage")
    return kind


def damage_in(details: Passage, *, of_a_weapon: bool, may_blast: bool) -> DamageCode | None:
    """A code is damage if it is called so, or stands alone. `Lifting at 5D` is neither."""
    maximum = pattern(rf"\bmax(?:imum)?[.: ]{{0,2}}({PLAIN_CODE})")
    span = rf"(?:(?P<least>{PLAIN_CODE})(?: ?- ?| to ))?"
    code = rf"(?P<code>{_STRENGTH}|{_RINGS})"
    forms = [
        rf"{_DAMAGE}(?: of| is)?:?\s?{span}{code}",
        rf"(?:\b{_DEALS}\s)?{span}{code}(?=(?:\s{_QUALITY}){{0,3}}\s{_DAMAGE})",
        rf"(?:{_OPENS}|\b{_DEALS}\s){span}{code}(?=(?:\s{_QUALITY}){{0,2}}{_CLOSES})",
        rf"(?<!to ){span}(?P<code>{STRENGTH_PLUS})(?![^.,;]{{0,20}}(?:resist|against|lift))",
        *([rf"(?<!max )(?<!max: )(?<!maximum ){span}(?P<code>{_RINGS})"] if of_a_weapon else []),
    ]
    text = details.left
    found = (pattern(form).search(text) for form in forms)
    match = next((each for each in found if each and not _is_suffered(text, each)), None)
    if not match:
        return None
    try:
        damage = DamageCode.parse(re.sub(r"\s|\.", "", match["code"]))
    except BadValueError:
        return None
    details.at(match).use()
    if len(damage.outer_rings) == 1 and not may_blast:
        # A gun's `5D/4D` is two settings, and no blast.
        details[text.index("/", match.start("code")) : match.end("code")].mark(Mark.UNREAD)
        return damage._replace(outer_rings=())
    if match["least"]:
        details.at(match, "least").mark(Mark.UNREAD)
        details.at(match).assume("it does the most damage that is listed")
    stun = details.take(pattern(rf"{_OPENS}(stun)(?: only| damage)?{_CLOSES}"), bool)
    limit = details.take(maximum, _with_dice) if damage.adds_strength else None
    return damage._replace(maximum=limit, stun=bool(stun))


def _with_dice(text: str) -> Code | None:
    return code if (code := code_in(text)) and code.dice else None


def _is_suffered(text: str, match: re.Match[str]) -> bool:
    return bool(pattern(_SUFFERED).search(text[max(0, match.start() - 45) : match.start()]))


def added_damage_in(details: Passage, *, of_a_weapon: bool) -> Code | None:
    """`Damage +1D`, with no word of what it adds to."""
    added = rf"(\+ ?(?:{PLAIN_CODE}|[0-9]\b))"
    forms = [
        rf"{_DAMAGE}:?\s?{added}",
        rf"{added}(?:\sto)?(?:\s{_QUALITY}|\sbrawling)?\s{_DAMAGE}(?! resist)",
    ]
    alone = [rf"{_OPENS}{added}{_CLOSES}"] if of_a_weapon else []
    return details.take(pattern("|".join(forms + alone)), code_in)
