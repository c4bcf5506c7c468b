"""An invented table of 400 rows in the book's layout. No row of it is the book's."""

from itertools import product

KEY = """ACTION/REACTION TABLE
KEY
1) A guess that succeeds is out by 10 percent for each try.
2) Roll for each
10 feet that are covered.
CS = Combat Speed
E = the environment: 2 if fertile, 8 in a desert.
"""
SKILLS = (
    "Swimming",
    "Climbing",
    "Cookery",
    "Sailing",
    "Lore and Letters",
    "Mining",
    "Falconry",
    "Juggling",
)
VERBS = ("Cross", "Fathom", "Mend", "Outwit", "Polish")
THINGS = (
    "a weir",
    "a drawbridge",
    "a 30 foot mast",
    "a quern (if it is 2 feet wide)",
    "a ferret",
    "a windlass",
    "a cistern",
    "a portcullis",
    "a kiln",
    "a millrace",
)


def invented_rows():
    return [
        (skill, f"{verb} {thing}", str(5 + number % 90), ("", "1", "2")[number % 3])
        for number, (skill, verb, thing) in enumerate(product(SKILLS, VERBS, THINGS))
    ]


def printed(rows, heading="{}", between="\n"):
    parts, last = [], None
    for skill, feat, odds, note in rows:
        parts += [heading.format(skill)] if skill != last else []
        parts.append(f"{odds} {feat.upper()} {note and note + ')'}".strip())
        last = skill
    return KEY.replace("\n", between) + between.join(parts)
