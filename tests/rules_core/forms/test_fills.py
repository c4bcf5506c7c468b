import pytest

from rules_core.forms import catalogue
from rules_core.forms.fills import every_fills
from rules_core.tables.rulebook import GAMES
from tests.support.following import texts_after
from tests.support.samples import sample_of, sample_text


def takes_characters(about):
    return any(known.parts.get(about.id) for known in every_fills(about.game)[:1])


def everyone(known):
    return known.members(sample_of(known.document).members)


@pytest.mark.parametrize("game", [game.id for game in GAMES if every_fills(game.id)])
def test_each_calculator_has_a_mapping_or_says_that_it_takes_no_character(game):
    ids = {each.about.id for each in catalogue.everything() if each.about.game == game}
    assert every_fills(game)[0].parts.keys() == ids


@pytest.mark.parametrize(
    "calculator",
    [each for each in catalogue.everything() if takes_characters(each.about)],
    ids=lambda each: each.about.id,
)
def test_every_fill_is_a_question_that_the_calculator_accepts(calculator):
    known = every_fills(calculator.about.game)[0]
    latest = known.document.loads(sample_text(known.document.name, known.document.version))
    people = [*everyone(known), *known.members(latest.members)]
    offered = [list(known.parts[calculator.about.id](member, {})) for member in people]
    # A power has no part for someone who can neither use nor resist it.
    assert (any if calculator.about.id == "d6-force-power" else all)(offered)
    for fills in offered:
        assert len({it.id for it in fills}) == len({it.label for it in fills}) == len(fills)
        for fill in fills:
            calculator(fill.values)


def values(id, name, label, **inputs):
    known = every_fills(catalogue.find(id).about.game)[0]
    (member,) = (each for each in everyone(known) if each.name == name)
    given = next(fill.values for fill in known.parts[id](member, inputs) if fill.label == label)
    if "character" not in given:
        return given
    # The other fields are handed back, and follow the character.
    return texts_after(catalogue.find(id), inputs, {k: text or None for k, text in given.items()})


@pytest.mark.parametrize(
    ("id", "name", "label", "inputs", "expected"),
    [
        # Stormtrooper armour takes 1D from Dexterity and its skills, but not from brawling.
        ("d6-roll", "Stormtrooper", "Blaster", {}, {"dice": "4D", "penalty": "1"}),
        ("d6-roll", "Stormtrooper", "Dexterity", {}, {"dice": "3D", "penalty": "1"}),
        ("d6-roll", "Stormtrooper", "Brawling", {}, {"dice": "3D", "penalty": ""}),
        ("d6-reaction", "Thannik", "Melee parry", {}, {"kind": "melee-parry", "skill": "2D+1"}),
        (
            "d6-reaction",
            "Thannik",
            "Attacker: Bowcaster",
            {"attacks": "2D@6,12@17@armed"},
            {"attacks": "5D@6@ranged,5D@17@ranged"},
        ),
        ("d6-damage", "Zoë", "Target", {}, {"resistance": "2D", "suit": ""}),
        ("d6-damage", "Thannik", "Attacker: Knife", {}, {"weapon": "knife", "strength": "2D+2"}),
        ("d6-attack", "Thannik", "Target", {}, {"target_dodge": "4D+2", "suit": "stormtrooper"}),
        ("d6-martial-arts", "Thannik", "Opponent", {}, {"target_melee_parry": "2D+1"}),
        ("d6-attack", "Zoë", "Attacker: bare hands", {}, {"skill": "2D", "kind": "unarmed"}),
        (
            "d6-quick-draw",
            "Stormtrooper",
            "Opponent",
            {},
            {"b_suit": "stormtrooper", "b_speed": "1"},
        ),
        ("d6-quick-draw", "Thannik", "Opponent", {"against": "dodger"}, {"b_dodge": "3D+2"}),
        ("d6-martial-arts", "Stormtrooper", "Opponent", {}, {"resistance": "4D"}),
        ("d6-breaking", "Thannik", "Attacker: Knife", {}, {"damage": "3D+2"}),
        ("dogfight", "Patrol", "Use as side B", {}, {"b": "tie-fighter", "b_minions": "4"}),
        (
            "narrative-pool",
            "Patrol",
            "Use as the attacker",
            {},
            {"characteristic": "3", "skill": "3"},
        ),
        ("snap-roll", "Green Two", "Use this ship", {}, {"piloting": "3", "strain": "14"}),
        (
            "rhand-action",
            "Maud",
            "Climbing 6, for this feat",
            {"feat": "Hang | 9 | Climbing"},
            {"level": "6"},
        ),
        ("rhand-spotting", "Maud", "Watcher", {}, {"level": "2"}),
        ("rhand-spotting", "Page", "Target", {}, {"infiltration": "0"}),
    ],
)
def test_a_character_gives_their_own_figures(id, name, label, inputs, expected):
    assert expected.items() <= values(id, name, label, **inputs).items()
