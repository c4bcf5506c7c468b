"""A step in progress finishes first, shown with a game in which the last to join throws dice."""

from dataclasses import dataclass

import pytest

from rules_core import InputError
from rules_core.fights.lineup import Place, admitted, without
from rules_core.fights.log import Die, Log
from rules_core.fights.play import Play
from rules_core.fights.questions import Answer, Question
from rules_core.fights.referee import BaseReferee
from rules_core.fights.screen import Editor, FightScreen
from rules_core.forms.fields import Whole
from rules_core.forms.form import Form
from rules_core.panels import Event
from tests.support.dice import Scripted


@dataclass(frozen=True)
class Game:
    round: int = 1
    log: Log = ()
    play: Play = Play()  # noqa: RUF009
    players: tuple[Place, ...] = (Place(1, "Ana"),)
    dice: int = 2
    score: int = 0


class Rulings(Form):
    extra = Whole("Extra dice", "0", high=99)


class Figures(Form):
    dice = Whole("Dice", "2", high=9)
    score = Whole("Score", "0", high=99)


def throw(referee):
    game, who = referee.fight, referee.fight.players[-1]
    referee.choose(Question(f"throw {who.id}", "Throw?", [Answer("throw", "Throw", None)]))
    faces = [referee.asker.randint(1, 6) for _ in range(game.dice + referee.rulings.extra)]
    referee.say("They fall.", dice=tuple(Die("plain", str(face)) for face in faces))
    referee.choose(Question("keep", "Keep?", [Answer("keep", "Keep", None)]))
    referee.change_fight(score=game.score + sum(faces))
    referee.tell(f"{who.name} throws.", "throws", who.id)


def changing(**values):
    return BaseReferee.step(lambda referee: referee.change_fight(**values), None)


class Table(FightScreen):
    table_rulings = Rulings
    members = property(lambda self: self.value.players)

    def next_step(self):
        return BaseReferee.step(throw, self.remembered(Rulings))

    def act(self, event):
        players = self.members
        if event.name == "add":
            players += tuple(admitted(players, "Bo", 1))
        else:
            players = without(players, self.named(event).id)
        return self.edited(event, changing(players=players))

    def editors(self, member):
        def edit(event):
            form = Figures(event.inputs)
            return changing(dice=form.dice, score=form.score)

        texts = {"dice": str(self.value.dice), "score": str(self.value.score)}
        return {"correct": lambda: Editor(Figures, edit, texts)}

    def send(self, name, args=None, dice=(), /, **inputs):
        random = Scripted(*dice)
        after = self.after(self.update(Event(name, args or {}, inputs, random=random)))
        assert not random.numbers
        return after

    def tap(self, answer, *dice, event="answer"):
        return self.send(event, {"at": str(self.value.play.taps), "answer": answer}, dice)


@pytest.fixture
def thrown():
    return Table(Game()).tap("throw", 3, 4)


def test_someone_who_would_act_sooner_joins_when_the_step_is_over(thrown):
    table = thrown.send("add")
    assert len(table.members) == 1
    game = table.tap("keep").value
    assert (game.score, len(game.players), game.play.queued) == (7, 2, ())
    assert (game.log[0].told.facts, game.play.news_from) == ((("throws", (1,)),), 1)


def test_a_correction_that_leaves_the_dice_alone_is_made_at_once(thrown):
    table = thrown.send("correct", {"id": "1"}, dice="2", score="10")
    assert (table.value.score, table.tap("keep").value.score) == (10, 17)


@pytest.mark.parametrize("dice", [1, 3])
def test_a_correction_that_changes_the_roll_waits_and_undoes_nothing_of_the_step(thrown, dice):
    game = thrown.send("correct", {"id": "1"}, dice=str(dice), score="0").tap("keep").value
    assert (game.score, game.dice) == (7, dice)


def test_cancelling_the_step_lets_what_waits_go_ahead(thrown):
    game = thrown.send("add").tap("", event="restart").value
    assert (game.score, len(game.players)) == (0, 2)


def test_a_bad_correction_is_refused_at_once(thrown):
    with pytest.raises(InputError):
        thrown.send("correct", {"id": "1"}, dice="many")


def test_a_change_that_no_longer_applies_is_left_out_and_the_log_says_so():
    table = Table(Game()).send("add").tap("throw", 3, 4)
    game = table.send("leave", {"id": "2"}).send("leave", {"id": "2"}).tap("keep").value
    assert (game.score, len(game.players)) == (7, 1)
    assert game.log[-1].told.facts == (("left-out", ()),)


def test_a_new_ruling_starts_with_the_next_step_if_it_would_change_this_one(thrown):
    table = Table(thrown.value, rulings={"extra": "1"}).tap("keep")
    assert table.tap("throw", 1, 1, 1).tap("keep").value.score == 7 + 3


def test_a_new_ruling_says_when_it_starts(thrown):
    def said(table):
        return Table(table.value, rulings={"extra": "1"}).update(Event("rulings", {}, {})).said

    assert said(thrown) == "The new ruling holds from the next action."
    assert said(thrown.tap("keep")) == "The new ruling holds from now."
