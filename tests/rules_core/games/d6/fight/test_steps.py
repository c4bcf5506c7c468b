"""Every expected value is worked by hand from the rules. Scripted dice give the Wild Die first."""

from dataclasses import replace
from random import Random

import pytest
from rules_core.games.d6.fight.events import (
    Act,
    Correct,
    Declare,
    DeclaredAttack,
    HitDetails,
    Hurt,
    Join,
    Leave,
    Move,
    NextRound,
    React,
    Rulings,
    Tend,
    Volley,
)

import rules_core
from rules_core import InputError
from rules_core.games.d6.fight.state import Combatant, Fight
from rules_core.games.d6.fight.steps import step
from rules_core.games.d6.rules.cast import ready_made
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.tables.rulebook import rule
from tests.support.dice import Scripted

THANNIK, ONE, TWO, THREE, THUG = 1, 2, 3, 4, 5
UNHARMED = {"damage": 0, "details": HitDetails(resistance=9)}


class Game:
    def __init__(self, **rulings):
        self.fight, self.rulings = Fight(), Rulings(**rulings)
        skills = {"dodge": Code(5), "blaster": Code(4)}
        plain = Combatant(name="Thug", dexterity=Code(3), strength=Code(3), weapon="vibro-ax")
        self.do(Join(replace(plain, name="Thannik", skills=skills, weapon="blaster-pistol")))
        self.do(Join(Combatant.of(ready_made()[0]), copies=3))
        self.do(Join(plain))

    def do(self, event, *dice):
        """The event must use exactly these dice, and cite only rules that exist."""
        random = Scripted(*dice)
        self.fight, self.told = step(self.fight, event, random, self.rulings)
        assert not random.numbers
        self.cited = {rule(each).id for line in self.told.lines for each in line.rules}
        self.text = " ".join(line.text for line in self.told.lines)
        return self.told.headline

    def attack(self, who, *dice, target=THANNIK, reaction=None, **how):
        return self.do(Volley(target, (DeclaredAttack(who, **UNHARMED | how),), reaction), *dice)

    def hurt(self, margin, who=THANNIK, **details):
        return self.do(Hurt(who, 10 + margin, details=HitDetails(10, **{"minutes": 7} | details)))

    def refuses(self, event, why):
        with pytest.raises(InputError, match=why):
            self.do(event)

    def __getitem__(self, id):
        return next(who for who in self.fight.combatants if who.id == id)

    def penalty(self, id=THANNIK):
        return sum(each.dice for each in self[id].penalties())


@pytest.fixture
def game():
    return Game()


def test_a_dodge_stands_against_later_shots_but_not_against_a_punch(game):
    assert "misses" in game.attack(ONE, roll=26, reaction=React(THANNIK, "dodge", roll=27))
    assert "hits" in game.attack(TWO, roll=27)
    assert "hits" in game.attack(THUG, weapon="", difficulty=5, roll=5)
    game.do(React(THANNIK, "brawling-parry", roll=9))
    assert "misses" in game.attack(THUG, difficulty=5, roll=8)


def test_a_low_dodge_replaces_every_difficulty(game):
    shots = [(ONE, 6, 13), (TWO, 8, 13), (THREE, 17, 14)]
    attacks = tuple(
        DeclaredAttack(id, difficulty=base, roll=roll, **UNHARMED) for id, base, roll in shots
    )
    headline = game.do(Volley(THANNIK, attacks, React(THANNIK, "dodge", roll=14)))
    assert headline == "1 of 3 attacks hit against dodge 14. Thannik is unhurt."
    assert game.text.count("needs 14") == 3


@pytest.mark.parametrize(("covers_all", "axe_needs"), [(False, 12), (True, 39)])
def test_a_full_dodge_adds_and_forbids_everything_else(covers_all, axe_needs):
    game = Game(full_covers_all=covers_all)
    game.attack(ONE, range="medium", roll=39, reaction=React(THANNIK, "dodge", "full", 27))
    assert "needs 40" in game.text
    game.attack(THUG, difficulty=12, roll=12)
    assert f"needs {axe_needs}" in game.text
    assert "full-reaction-type" in game.cited
    game.refuses(React(THANNIK, "melee-parry", roll=20), "full reaction")
    game.refuses(Volley(ONE, (DeclaredAttack(THANNIK),)), "full reaction")
    game.do(NextRound())
    assert (game[THANNIK].reactions, game[THANNIK].restriction) == ((), None)


def test_there_is_one_reaction_a_round_for_each_type_and_no_full_one_after_acting(game):
    game.do(React(THANNIK, "melee-parry", roll=4))
    game.refuses(React(THANNIK, "brawling-parry", roll=20), "melee parry 4 stands")
    game.refuses(React(THANNIK, "dodge", "full", 20), "already acted")


@pytest.mark.parametrize(
    ("parry", "weapon", "least"),
    [("melee-parry", "", 20), ("melee-parry", "club", 15), ("brawling-parry", "club", 5)],
)
def test_parry_modifiers(game, parry, weapon, least):
    game.do(React(THANNIK, parry, roll=15))
    assert "misses" in game.attack(THUG, weapon=weapon, roll=least - 1)
    assert "hits" in game.attack(THUG, weapon=weapon, roll=least)


def test_a_late_action_deepens_the_penalty_only_from_then_on(game):
    game.attack(THANNIK, 1, 1, 1, 1, target=ONE)  # All 4D.
    game.do(React(THANNIK, "dodge"), 2, 2, 2, 2)  # 5D less 1D.
    assert "late" in game.text
    game.attack(THANNIK, 1, 1, target=ONE)  # 4D less 2D.
    assert (game[THANNIK].declared, game[THANNIK].taken) == (3, 3)


def test_declared_actions_cost_from_the_first_and_a_reaction_may_come_on_top(game):
    game.do(Declare((THANNIK,), 2))
    game.attack(THANNIK, 1, 1, 1, target=ONE)
    game.do(React(THANNIK, "dodge", late=True), 1, 1, 1)
    game.attack(THANNIK, 1, 1, target=ONE)
    game.refuses(Declare((THANNIK,), 2), "already taken 3")


def test_with_too_few_dice_an_attack_fails_and_a_reaction_is_not_made(game):
    game.do(Declare((ONE,), 4))  # 4D, less 1D for armour and 3D for actions.
    assert "misses" in game.attack(ONE, difficulty=0)
    game.attack(THANNIK, target=ONE, roll=7, reaction=React(ONE, "dodge"))
    assert "needs 8" in game.text
    assert "unrollable-reaction" in game.cited
    assert (game[ONE].reactions, game[ONE].taken) == ((), 1)


def test_armour_hinders_dexterity_skills_and_not_brawling(game):
    game.attack(ONE, 1, 1, 1)
    assert "Blaster 4D, −1D (armour): 3D comes to 3" in game.text
    game.attack(TWO, 1, 1, 1, weapon="", difficulty=5)
    assert "Brawling: 3D comes to 3" in game.text


@pytest.mark.parametrize(("weapon", "dice"), [("blaster-pistol", 3), ("club", 4)])
def test_resistance_has_the_armour_for_the_damage_and_no_penalty(game, weapon, dice):
    game.hurt(4, ONE)
    game.do(Correct(replace(game[ONE], posture="standing", declared=5)))
    game.attack(THANNIK, *[2] * dice, target=ONE, weapon=weapon, roll=30, details=HitDetails())
    assert f"0 against {2 * dice}" in game.text


def test_melee_damage_adds_strength_up_to_the_maximum(game):
    game.do(Correct(replace(game[THUG], strength=Code(6))))
    game.attack(THUG, *[1] * 7, roll=13, damage=None)
    assert "STR+2D with Strength 6D does 7D" in game.text
    game.attack(ONE, 1, 1, roll=13, damage=DamageCode.parse("2D"))
    assert "2 against 9" in game.text


def test_a_stun_costs_a_die_this_round_and_the_next_and_counts_until_rest(game):
    game.hurt(1)
    penalties = [game.penalty()]
    for _ in range(2):
        game.do(NextRound())
        penalties.append(game.penalty())
    assert (penalties, game[THANNIK].stuns) == ([1, 1, 0], 1)
    game.do(Tend(THANNIK, "rest"))
    assert game[THANNIK].stuns == 0


def test_as_many_stuns_as_strength_dice_knock_out_whatever_the_armour(game):
    game.hurt(3, ONE)
    game.do(Hurt(ONE, 11, details=HitDetails(10)), 6, 6)  # Minutes have no Wild Die.
    assert game[ONE].minutes_out == 12
    game.refuses(Act(ONE), "unconscious")
    game.do(Tend(ONE, "wake"))
    assert (game[ONE].restriction, game.penalty(ONE), game[ONE].posture) == (None, 2, "prone")


def test_the_wounded_fall_lose_the_round_and_spend_an_action_to_rise(game):
    game.do(React(THANNIK, "dodge", roll=20))
    assert game.hurt(4) == "Thannik is wounded."
    for event in (Act(THANNIK), Move(THANNIK, "standing"), React(THANNIK, "melee-parry")):
        game.refuses(event, "wounded this round")
    game.attack(ONE, 3, 4, roll=1)
    assert "needs 13" in game.text  # The dodge stands, less 2D for a prone target at short range.
    game.attack(TWO, 6, 4, range="long", roll=1)
    assert "needs 30" in game.text
    game.do(NextRound())
    game.do(Move(THANNIK, "standing"))
    assert game.penalty() == 2
    game.do(Move(THANNIK, "prone"))
    game.do(Move(THANNIK, "standing"))
    assert game[THANNIK].taken == 1


def test_attacks_made_together_meet_the_target_standing_and_their_injuries_add_up(game):
    attacks = tuple(
        DeclaredAttack(id, roll=8, damage=14, details=HitDetails(10, 30))
        for id in (ONE, TWO, THREE)
    )
    assert game.do(Volley(THANNIK, attacks)) == "3 of 3 attacks hit. Thannik is incapacitated."
    assert "attacks-at-once" in game.cited


@pytest.mark.parametrize(
    ("margins", "injury"),
    [
        ([0], "healthy"),
        ([8, 8], "wounded_twice"),
        ([4, 4, 4, 4], "mortally_wounded"),
        ([4, 9], "incapacitated"),
        ([9, 12], "mortally_wounded"),
        ([13, 8], "mortally_wounded"),
        ([15, 9], "killed"),
        ([4, 1], "wounded"),
        ([16, 4], "killed"),
    ],
)
def test_injuries_add_up(game, margins, injury):
    for margin in margins:
        game.hurt(margin)
    assert game[THANNIK].injury == injury


def test_a_weapon_on_stun_knocks_out_and_never_injures(game):
    assert game.hurt(20, stun=True) == "Thannik is unconscious."
    assert (game[THANNIK].injury, game[THANNIK].minutes_out) == ("healthy", 7)
    assert game.hurt(3, THUG, stun=True) == "Thug is stunned."


def test_the_readers_rulings_are_followed():
    game = Game(tie="stunned", wild="drop")
    assert game.hurt(0, THUG) == "Thug is stunned."
    assert game.do(React(THANNIK, "dodge"), 1, 5, 4, 3, 2) == "Thannik: dodge 9."
    kinds = [die.kind for die in game.told.lines[0].dice]
    assert kinds == ["wild-dropped", "plain-dropped", "plain", "plain", "plain"]


def test_the_death_roll_kills_when_it_is_less_than_the_rounds(game):
    game.hurt(13)
    headlines = [game.do(NextRound(), 1, 1), game.do(NextRound(), 1, 1)]
    headlines += [game.do(NextRound({THANNIK: 3})), game.do(NextRound({THANNIK: 3}))]
    assert [each.split()[-1] for each in headlines] == ["lives.", "lives.", "lives.", "dies."]
    assert game.do(NextRound()) == "Round 6 begins."


def test_the_stabilised_make_no_death_roll(game):
    game.refuses(Tend(THANNIK, "stabilise"), "doesn't need")
    game.hurt(13)
    game.do(Tend(THANNIK, "stabilise"))
    assert game.do(NextRound()) == "Round 2 begins."


def test_modifiers_go_on_top_of_a_dodge_and_the_head_takes_more(game):
    game.do(React(THANNIK, "dodge", roll=10))
    aimed = {"weapon": "blaster-carbine", "range": "long", "location": "head", "modifier_dice": 1}
    headline = game.attack(ONE, 2, 3, roll=20, damage=2, **aimed)
    assert "needs 20" in game.text  # 10, 5 for the carbine, and 2D.
    assert headline.endswith("is wounded.")  # 2 + 12 against 9.


@pytest.mark.parametrize(("roll", "backfires"), [(8, False), (7, True)])
def test_a_badly_swung_lightsaber_is_pointed_out(game, roll, backfires):
    game.attack(THUG, weapon="lightsaber", roll=roll)
    assert ("injures Thug" in game.text) == backfires


def test_a_correction_outranks_the_rules_and_says_what_it_changed(game):
    game.hurt(16)
    game.do(Correct(replace(game[THANNIK], injury="wounded")))
    assert game.text == "Injury: Wounded, in place of Killed."
    game.refuses(Correct(replace(game[THANNIK], name="Thug")), "already in the fight")
    game.do(Leave(THUG))
    game.refuses(Act(THUG), "no longer")
    assert [entry.number for entry in game.fight.log] == [1, 2, 3, 4, 5, 6]


def test_many_rolled_attacks_agree_with_the_exact_odds(game):
    inputs = {"skill": "3D", "difficulty": "8", "defence": "normal", "defence_skill": "3D"}
    exact = rules_core.calculate("d6-attack", inputs | {"damage": "5D", "resistance": "3D"}).figures
    volley, random, tries = (
        Volley(THUG, (DeclaredAttack(ONE),), React(THUG, "dodge")),
        Random(6),
        3000,
    )
    ends = [step(game.fight, volley, random, Rulings())[0].combatants[-1] for _ in range(tries)]
    for state in ("stunned", "wounded", "incapacitated", "mortally_wounded", "killed"):
        share = sum(who.state.id == state for who in ends) / tries
        assert share == pytest.approx(exact[f"result.{state}"], abs=0.025)
