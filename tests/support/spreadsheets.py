"""One small sheet of Action/Reaction rows, in the many ways that people save it."""

import codecs
import csv
import io

HEADER = ("skill", "feat", "base odds", "notes")
ROWS = [
    ("Swimming", "Cross a calm river", "25", "2"),
    ("Swimming", "Dive, then surface; twice", "1200", 'Says "hold on"\nand counts'),
    ("Cookery", "Make a crème brûlée", "5", ""),
    ("Cookery", "=Tell <b>good</b> food | bad", "", "-1 if it’s 100% dark"),
    ("Traps and Spotting", "Spot a target in woods (90°)", "200 / hexes / Infiltration", ""),
]


def sheet(rows=(HEADER, *ROWS), **format):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | format).writerows(rows)
    return text.getvalue()


def cells_in(content):
    return [tuple(row) for row in csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))]


CLEAN = sheet()
SAVED = {
    "clean": CLEAN.encode(),
    "semicolons": sheet(delimiter=";").encode(),
    "tabs": sheet(delimiter="\t").encode(),
    "all quoted": sheet(quoting=csv.QUOTE_ALL).encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": sheet(delimiter=";", lineterminator="\r\n").encode("cp1252"),
    "UTF-16": sheet(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "two encodings": sheet([HEADER, *ROWS[:3]]).encode() + sheet(ROWS[3:]).encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "untidy header": sheet([(" SKILL ", "Feat", "Base_Odds (%)", "Note"), *ROWS]).encode(),
    "other order": sheet([row[::-1] for row in (HEADER, *ROWS)]).encode(),
    "titles": f'sep=;\n"Our rows, 12" beams\nSkill\n\n{sheet(delimiter=";")}'.encode(),
    "empty rows": sheet([(), HEADER, ("", "", "", ""), *ROWS, (), (" ",)]).encode(),
    "empty first column": sheet([("", *row) for row in (HEADER, *ROWS)]).encode(),
    "header repeated": sheet([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]).encode(),
    "percent sign": CLEAN.replace(",25,", ",25 %,").encode(),
    "decimal comma": sheet(delimiter=";").replace(";25;", ";25,0;").encode(),
    "division signs": CLEAN.replace(" / ", "÷").encode(),
}
