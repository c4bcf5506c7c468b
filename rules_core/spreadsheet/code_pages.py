"""Guesses which of Excel's older encodings a file has, since nothing in the file says."""

import re

CODE_PAGES = {
    "cp1252": "Windows",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS, western Europe",
    "cp437": "MS-DOS, United States",
}
"""By Python's name. Between equals the first is taken."""

_SAMPLE_BYTES = 50_000
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøœùúûüß"
_CAPITAL = "ÀÁÂÄÅÆÇÈÉÊÍÎÑÓÔÖØÚÜ"
# What a character is worth where it stands. Anything else outside ASCII counts against.
_SIGNS = [
    (3, r"(?<=[^\W_])’(?=(?:[stdm]|ll|re|ve)\b)|(?<=\b[ld])’(?=\w)|(?<=s)’(?!\w)"),
    (2, r"(?<!\w)[“\u2018«](?=\w)(?=[^\n]{0,100}[”’»])|(?<=[\w.,!?])[”’»](?!\w)"),
    (3, rf"(?<=[a-z{_SMALL}])[éèàçñäöüßá]|[éèàçäöü](?=[a-z])"),
    (2, rf"(?<=[a-z{_SMALL}])[{_SMALL}]|[{_SMALL}](?=[a-z])|(?<= )à(?= )"),
    (2, rf"(?<=[A-Z])[{_CAPITAL}](?![a-z])|(?<!\w)[{_CAPITAL}](?=[A-Za-z])"),
    (3, r"(?<=[0-9])[°½¼¾]|(?<=[ 0-9)])[–\xd7÷](?=[ 0-9(])|[£±](?=[0-9])"),
    (1, r"[–—…°÷\xd7€£½\xa0]"),
]
_PLACES = [(worth, re.compile(pattern)) for worth, pattern in _SIGNS]


def likeliest(lines: list[bytes]) -> str:
    """The code page in which these lines look most like writing."""
    sample = b"".join(lines)[:_SAMPLE_BYTES]
    # Only a Macintosh ends its lines with a carriage return alone.
    old_mac = b"\r" in sample and b"\n" not in sample

    def rank(page: str) -> tuple[int, bool]:
        return _likeness(sample.decode(page, "replace")), old_mac and page == "mac-roman"

    return max(CODE_PAGES, key=rank)


def _likeness(text: str) -> int:
    places = (match.start() for match in re.finditer(r"[^\x00-\x7f]", text))
    return sum(
        next((worth for worth, pattern in _PLACES if pattern.match(text, at)), -2) for at in places
    )
