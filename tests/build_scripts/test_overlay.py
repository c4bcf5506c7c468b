import re

import pytest

from build_scripts import edition
from build_scripts.cells import cell_text
from build_scripts.errors import BuildError
from build_scripts.overlay.limits import limits_of
from build_scripts.paths import DOCS
from build_scripts.site.generator import generate_pages
from rules_core import calculate
from rules_core.errors import TableError
from rules_core.games.rhand.rules.feats import FEATS
from rules_core.tables import library, yaml_files
from rules_core.tables.catalogue import all_tables
from rules_core.tables.files import OUR_FOLDER
from rules_core.tables.rulebook import GAMES, rule, rules_of
from tests.support.printed import invented_rows, printed
from tests.support.spreadsheets import ROWS, SAVED, sheet

pytestmark = pytest.mark.slow

GUN = "damage: 3D, damage_type: physical, short: 10, medium: 30, long: 60"
RANGED = "Weapon,Damage,Short / medium / long range (m),Fire rate"
DEATH_ROLL = "rows:\n  - id: death-roll\n    numbers:\n      dice: "
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(8)
)
DEEP_BY_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))


@pytest.fixture
def overlaid(tmp_path):
    def lay(files):
        for name, content in files.items():
            file = tmp_path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        laid = edition.with_overlay(tmp_path)
        with library.using(laid):
            edition.validated_rows()
        return library.using(laid)

    return lay


def html_of(pages):
    return {page.address: page.finish(page.markdown) for page in pages}


def test_a_row_replaces_ours_by_id_and_keeps_what_it_leaves_out(overlaid):
    with overlaid({"rhand/feats.yaml": "rows:\n  - {id: stone-wall, base_odds: 20}"}):
        first = next(iter(FEATS))
        assert (first.id, first.skill) == ("stone-wall", "Climbing")
        assert (first.status, first.source) == ("homebrew", "homebrew")
        assert (
            calculate("rhand-action", {"feat": "stone-wall", "level": "3"}).figures["chance"] == 60
        )
        pages = html_of(generate_pages())
    assert "30%, from Base Odds 10 × level 3" in pages["rhand/rescue/"]
    assert "A stone wall has Base Odds 10" in pages["rhand/actions/"]
    assert FEATS["stone-wall"].typed_odds == "10"


@pytest.mark.parametrize("name", ["rhand/feats.csv", "rhand/feats/more.CSV", "rhand-feats (1).csv"])
def test_an_export_is_read_as_the_browser_reads_it(overlaid, name):
    with overlaid({name: SAVED["Windows-1252"], "README.md": "Ours", ".git/x.yaml": "?"}):
        added = [feat for feat in FEATS if feat.status == "homebrew"]
        assert [(feat.skill, feat.name, feat.typed_odds, feat.notes) for feat in added] == ROWS
        assert added[2].id == "make-a-creme-brulee"


@pytest.mark.parametrize("name", ["rhand/feats.txt", "rhand/feats/the book.md", "rhand/feats.csv"])
def test_the_printed_table_is_read_and_other_texts_are_passed_over(overlaid, name):
    with overlaid(
        {
            name: printed(invented_rows()),
            "notes.txt": "Shopping\n2 LARGE HAMS",
            "rhand/feats/README.md": "Lore\n5 READ",
        }
    ):
        added = [feat for feat in FEATS if feat.status == "homebrew"]
    assert [
        (feat.skill, feat.name, feat.typed_odds, feat.notes) for feat in added
    ] == invented_rows()


def test_another_tables_spreadsheet_has_the_same_reader(overlaid):
    text = 'name,damage,damage type,short,medium,long\n"Café" gun,7D,physical,2.5E+01,90,1 200'
    with overlaid({"d6/ranged-weapons.csv": text.encode("cp1252")}):
        gun = all_tables()["d6/ranged-weapons"]["cafe-gun"]
    assert (gun.name, gun.short, gun.long) == ('"Café" gun', 25, 1200)


def test_a_feat_with_one_of_our_names_replaces_it_only_under_the_same_skill(overlaid):
    text = (
        "skill,feat,odds\nclimbing,swing on a rope,7\nSailing,Swing on a rope,8\nA,登る,1\nB,泳ぐ,2"
    )
    with overlaid({"rhand/feats.csv": text}):
        added = {feat.id: feat.typed_odds for feat in FEATS if feat.status == "homebrew"}
    assert added == {"rope-swing": "7", "swing-on-a-rope": "8", "row": "1", "row-2": "2"}


def test_a_spreadsheet_for_another_table_reaches_its_calculator(overlaid):
    text = 'Name;Damage;Damage type;short;medium;long;keywords\nSlug gun;7D;physical;1;2;3;"a, b"'
    with overlaid({"d6/ranged-weapons.csv": text}):
        assert all_tables()["d6/ranged-weapons"]["slug-gun"].keywords == ("a", "b")
        picked = calculate("d6-damage", {"weapon": "slug-gun"}).figures
    assert picked == calculate("d6-damage", {"damage": "7D"}).figures


def test_one_number_of_a_rule_can_change(overlaid):
    with overlaid({"rhand/rules.yml": "rows:\n  - {id: phases-and-hexes, numbers: {feet: 6}}"}):
        assert rule("rhand/phases-and-hexes").text == "A phase is 2 seconds, and a hex is 6 feet."


def test_aliases_and_any_number_in_an_owners_own_rule_are_welcome(overlaid):
    own = "{name: Fine, wording: 'Pay {n}.', shown_on: d6/damage, numbers: {n: -25000}}"
    guns = (
        f"rows:\n  - {{name: A, keywords: &k [slug], {GUN}}}\n  - {{name: B, keywords: *k, {GUN}}}"
    )
    with overlaid({"d6/rules.yaml": f"rows:\n  - {own}", "d6/ranged-weapons.yaml": guns}):
        assert rule("d6/fine").text == "Pay -25000."
        assert all_tables()["d6/ranged-weapons"]["b"].keywords == ("slug",)


def test_each_of_our_rule_numbers_is_within_its_limits():
    for each in (each for game in GAMES for each in rules_of(game.id)):
        assert each.limits.keys() <= each.numbers.keys(), each.id
        for name, number in each.numbers.items():
            assert limits_of(each, name).holds(number), each.id


def as_on_the_page(table, name=lambda row: row.name):
    rows = [
        [name(row) if key == "name" else cell_text(row, key) for key in table.columns]
        for row in table
    ]
    return [list(table.columns.values()), *rows]


def test_any_table_as_its_page_shows_it_loads_and_changes_nothing(overlaid):
    tables = [table for table in all_tables().values() if "name" in table.columns]
    shown = {table.name: as_on_the_page(table) for table in tables}
    with overlaid({f"{name}.csv": sheet(rows) for name, rows in shown.items()}):
        now = {table.name: as_on_the_page(table) for table in tables}
    # An owner's row settles a disputed threshold.
    for name in shown.keys() - {"snap-roll/vehicles"}:
        assert now[name] == shown[name]


@pytest.mark.parametrize(
    "name",
    [
        "d6/ranged-weapons",
        "d6/melee-weapons",
        "d6/armour",
        "d6/grenades",
        "d6/postures",
        "snap-roll/weapons",
    ],
)
def test_new_rows_under_the_pages_headings_show_as_they_were_written(overlaid, name):
    table = all_tables()[name]
    headings, *rows = as_on_the_page(table, lambda row: f"Old {row.name}")
    with overlaid({f"{name}.csv": sheet([headings, *rows])}):
        assert as_on_the_page(table)[-len(rows) :] == rows


def test_the_manuals_vehicles_and_weapons_load(overlaid, capsys):
    text = (DOCS / "manual/own-edition.md").read_text("utf-8")
    files = dict(re.findall(r"`(\S+)`:\n\n(?:{% raw %}\n)?```\w+\n(.*?)```", text, re.S))
    with overlaid(files):
        vehicles = all_tables()["snap-roll/vehicles"]
        skiff, courier = vehicles["dust-skiff"], vehicles["courier"]
        assert (skiff.handling, skiff.strain_threshold, skiff.hull_threshold) == (-1, 8, 6)
        assert (skiff.defence_fore, skiff.defence_aft, skiff.mounts) == (1, 0, ())
        assert (courier.main_gun.name, courier.main_gun.linked) == ("Medium laser", 1)
        assert 0 < calculate("dogfight", {"a": "courier"}).figures["a_wins"] < 1
        gun = all_tables()["d6/ranged-weapons"]["duelling-blaster"]
        assert (gun.short, gun.medium, gun.long, gun.damage_type) == (10, 30, 60, "energy")
    assert "csv:2: no `damage_type` is given, so it is taken as energy" in capsys.readouterr().err


def flow(value):
    if isinstance(value, str):
        return '"' + value.replace('"', '\\"') + '"'
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"


def test_every_table_takes_a_spreadsheet_and_shows_its_markup_as_text(overlaid):
    files = {}
    for table in all_tables().values():
        rows = yaml_files.read_table(OUR_FOLDER, table.name)
        if not rows or table.name.endswith(("examples", "rescue")):
            continue
        renamed = [row.values | {"name": f"<u>{{{{ x }}}} {row.values['name']}"} for row in rows]
        keys = list(dict.fromkeys(key for row in renamed for key in row))
        cells = [[row.get(key, "") for key in keys] for row in renamed]
        written = [[cell if isinstance(cell, str) else flow(cell) for cell in row] for row in cells]
        files[f"{table.name}.csv"] = sheet([keys, *written])
    with overlaid(files):
        pages = html_of(generate_pages())
    assert "&lt;u&gt;{{ x }} Swing on a rope" in pages["rhand/table/"]
    assert "mark--homebrew" in pages["d6/weapons/"]
    assert [address for address, html in pages.items() if "<u>" in html] == []


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("rhand/feats.csv", "Title\nskill,feat,odds\nA,B,1\nA,C,x", 4, "“x” is not a number"),
        ("rhand/feats.csv", "skill,feat,odds,colour\nA,B,1,red", 1, "unknown column “colour”"),
        ("rhand/feats.txt", "Lore\n5 READ\n9 LIFT A BIG 20 STONE", 3, "Does a new row start"),
        ("rhand/feats.csv", "skill,feat,odds", 1, "no rows"),
        ("d6/ranged-weapons.csv", "id,damage\n\ne-web,lots", 3, "`damage`"),
        ("d6/ranged-weapons.csv", "id,keywords\ne-web,[a", 2, "is not a list"),
        ("d6/ranged-weapons.csv", "e-web,5D", 1, "no header"),
        ("d6/ranged-weapons.yaml", "rows:\n  - id: e-web\n    short: near", 3, "whole number"),
        (
            "d6/ranged-weapons.yaml",
            "rows:\n  - id: e-web\n  - id: new",
            3,
            "and `long` are missing",
        ),
        ("d6/ranged-weapons.yaml", "rows:\n  - id: e-web\n  - id: e-web", 3, "duplicate id"),
        ("d6/ranged-weapons.yaml", f"rows:\n  - {{name: A, source: x, {GUN}}}", 2, "has no `x`"),
        ("d6/ranged-weapon.yaml", "rows: []", 1, "did you mean d6/ranged-weapons?"),
        ("d6/damage-chart.yaml", "rows:\n  - {id: stunned, margin: 1-2}", 2, "a gap"),
        ("d6/examples.yaml", "rows: []", 1, "worked examples"),
        ("games.yaml", "rows:\n  - {name: Chess}", 2, "can't add one"),
        ("sources.yaml", "rows:\n  - {name: A, credit: B, links: [a.example]}", 2, "https://"),
        ("d6/rules.yaml", f"{DEATH_ROLL}-1", 4, "`dice` must be from 1 to 20, and this is -1"),
        ("d6/rules.yaml", f"{DEATH_ROLL}1000000", 4, "from 1 to 20, and this is 1,000,000"),
        ("d6/rules.yaml", f"{DEATH_ROLL}3\n    limits: {{dice: 1-99}}", 5, "can't be changed"),
        ("d6/rules.csv", "id,numbers\nsuppression-fire,shot: 101", 2, "from 0 to 100"),
        ("d6/called-shots.yaml", "rows:\n  - {name: A, dice: 1000000}", 2, "from -100 to 100"),
        ("d6/armour.yaml", ALIASES, 6, "aliases repeat more than 200,000"),
        ("d6/armour.yaml", "rows: &all\n  - keywords: *all", 2, "inside its own value"),
        ("d6/armour.yaml", "rows:\n  - name: " + "[" * 100_000, 2, "nest"),
        ("d6/armour.yaml", "rows:\n" + "- " * 900 + "x", 2, "more than 20 deep"),
        ("d6/armour.yaml", DEEP_BY_ALIASES, 20, "more than 20 deep"),
        ("d6/armour.csv", "name,keywords\nA," + "[" * 400 + "]" * 400, 2, "more than 20 deep"),
        ("d6/armour.csv", "name,keywords\nA,&a [*a]", 2, "inside its own value"),
        ("d6/ranged-weapons.csv", f"{RANGED}\nA,4D,10 / 30,1", 2, "is not like 10 / 30 / 120"),
        ("d6/melee-weapons.csv", "Weapon,Difficulty\nA,Hard", 2, "“Hard” is not Very Easy"),
        ("d6/melee-weapons.csv", "Weapon,Difficulty,band\nA,Easy,heroic", 2, "disagree"),
        ("d6/damage-chart.csv", "id,Effect\nwounded,Ouch", 2, "worked out from other keys"),
        ("snap-roll/vehicles.csv", "Vehicle,Defence\nX-wing,1-Jan", 2, "not like 1/0"),
        ("rhand/feats.xlsx", "PK", 1, "save its sheet as CSV"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_the_owners_file_and_line(overlaid, tmp_path, name, text, line, cause):
    with pytest.raises(TableError) as fault:
        overlaid({name: text})
    assert (fault.value.file, fault.value.line) == (str(tmp_path / name), line)
    assert cause in fault.value.cause


def test_a_missing_or_empty_folder_is_refused(tmp_path):
    with pytest.raises(BuildError, match="no YAML or CSV"):
        edition.with_overlay(tmp_path)
    with pytest.raises(BuildError, match="is not one"):
        edition.with_overlay(tmp_path / "missing")


def test_characters_load_under_the_pages_headings(overlaid):
    headings = ["Character", "Dexterity", "Strength", "Skills, before armour", "Gear"]
    row = ["Guard", "3D", "2D+1", "blaster 4D, martial arts 5D", "E-Web, Stormtrooper armour"]
    with overlaid({"d6/characters.csv": sheet([headings, row])}):
        guard = all_tables()["d6/characters"]["guard"].character
        assert (list(guard.arms), guard.suit.id) == (["e-web"], "stormtrooper")
        assert list(guard.skills) == ["blaster", "brawling: martial arts"]


@pytest.mark.parametrize(
    ("rate", "read"),
    [("1/4", (1, 4)), ("1 shot every 4 rounds", (1, 4)), ("2 shots a round", (2, 1))],
)
def test_a_weapon_loads_as_the_page_or_the_book_shows_it(overlaid, rate, read):
    rows = f"{RANGED},Shots per load\nGun,4D,10 / 30 / 60,{rate},6"
    with overlaid({"d6/ranged-weapons.csv": rows}):
        gun = all_tables()["d6/ranged-weapons"]["gun"]
        assert (gun.long, gun.fire_rate, gun.ammo) == (60, read, 6)


def test_a_rule_by_a_name_that_it_no_longer_has_is_refused(overlaid):
    with pytest.raises(TableError, match=r"rules.yaml:2: no rule of ours has this id or name"):
        overlaid({"d6/rules.yaml": "rows:\n  - {name: A burst's band, numbers: {burst: 7}}"})


def test_a_heading_that_the_page_no_longer_has_is_refused_by_name(overlaid):
    armour = sheet([["Armour", "Physical", "Dexterity and its skills"], ["Mail", "2D", "-1D"]])
    refusal = pytest.raises(
        TableError, match="“Dexterity and its skills”; did you mean “Penalty to"
    )
    with refusal, overlaid({"d6/armour.csv": armour}):
        all_tables()["d6/armour"]["mail"]


def test_a_build_names_the_encoding_that_it_took_and_takes_another(tmp_path, capsys):
    (tmp_path / "feats.csv").write_bytes("skill,feat,odds\nA,Café,5".encode("mac-roman"))
    edition.with_overlay(tmp_path)
    assert "feats.csv: not Unicode, so it was read as cp1252" in capsys.readouterr().err
    with library.using(edition.with_overlay(tmp_path, "mac-roman")):
        assert all_tables()["rhand/feats"]["cafe"].name == "Café"
    assert capsys.readouterr().err == ""
