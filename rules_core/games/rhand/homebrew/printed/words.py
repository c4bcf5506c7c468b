"""The English words that tell a number in a feat's name from the start of the next row."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_UNITS = _words("""
    foot feet ft inch in yard yd mile metre meter m cm km hex degree deg percent pound lb kg ton
    ounce oz gallon phase second sec minute min hour day night week month year mph knot pd point
    man men women person people children storey story sided to or and by of
""")
_DANGLING = _words("a an the of from to at for than or and by with into onto per between his her")
_COUNTED = _words("scale level class grade size rank number no type force range note page about")
_VERBS = _words("""
    aim appraise avoid bake bargain bind bluff break brew bribe build calm can carry carve catch
    charm choose climb conceal control convince cook crawl cross cure decipher detect determine
    diagnose dig disarm disguise dismount dive dodge draw drive escape estimate evade fashion fight
    find fix float follow forage forge gallop get go grab haggle handle heal hear hide hold hunt
    identify imitate jump keep kneel know launch lead leap lift listen load locate make mend move
    navigate notice open persuade pick pilot play predict prepare pull push read recall recognise
    recognize remember remove repair rescue ride row run sail search set sew shoot sing sneak
    speak spot stalk stand start stay steal steer stop swim swing take tame teach tell throw tie
    track train translate tread treat use wade walk write
""")


def gist(word: str) -> str:
    """Its first run of letters, in lower case."""
    match = re.search(r"[^\W\d_]+", word)
    return match[0].lower() if match else ""


def is_verb(word: str) -> bool:
    return gist(word) in _VERBS


def is_unit(word: str) -> bool:
    """Whether a number before it is almost sure to belong to it, as in 30 FEET."""
    plain = gist(word)
    return word in ("x", "X") or bool(
        {plain, plain.removesuffix("s"), plain.removesuffix("es")} & _UNITS
    )


def is_plural(word: str) -> bool:
    return bool(re.search(r"[^su]s$", gist(word)))


def is_article(word: str) -> bool:
    return word.lower() in ("a", "an", "the")


def dangles(word: str) -> bool:
    """Whether a name can't end with it."""
    return word.lower() in _DANGLING or word in ("-", "/", "+", "=", "&") or word.endswith(",")


def takes_a_number(word: str) -> bool:
    """As in SCALE 4."""
    return gist(word) in _COUNTED
