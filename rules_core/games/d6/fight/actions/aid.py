"""First aid, with a medpac and without."""

from collections.abc import Callable, Iterator
from functools import partial

from rules_core.fights.questions import BACK, Answer, Question
from rules_core.games.d6.fight.acting import GOES_ON, Action, Outcome, an_action
from rules_core.games.d6.fight.reach import reach
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, reaching, succeeds
from rules_core.games.d6.fight.wording import condition, names_of
from rules_core.games.d6.rules.advanced import with_advanced
from rules_core.games.d6.rules.characters import HEALTHY
from rules_core.games.d6.rules.combat.dice import ability_of, ability_roll
from rules_core.games.d6.rules.combat.fighter import KILLED, Fighter
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.healing.medpacs import FIRST_AID, FirstAid, Medpac, self_treatment
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.rolls import Roll

_MEDPACS = "medpacs"


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    hurt = (each for each in referee.fight.fighters if _first_aid(each) or _medpac(each))
    patients = [each for each in hurt if reach(referee.fight, who, each, None)]
    if patients:
        friend_is_down = any(each.is_out and each.side == who.side for each in patients)
        likely = friend_is_down and bool(who.medpacs or "first aid" in who.skills)
        yield Action("aid", "First aid or a medpac…", partial(_treat, patients), likely=likely)


def _first_aid(patient: Fighter) -> FirstAid | None:
    if not patient.is_dying and not patient.minutes_out:
        return None
    return FIRST_AID.by_id.get(STUNNED if patient.wounds.can_act else patient.injury)


def _medpac(patient: Fighter) -> Medpac | None:
    if patient.medpacs_barred or patient.injury == KILLED:
        return None
    dazed = patient.injury == HEALTHY and (patient.stuns or patient.minutes_out)
    state = INJURIES[STUNNED] if dazed else patient.wounds
    return Medpac.on(state, patient.medpacs_today, stabilised=patient.stabilised)


def _dice(patient: Fighter, who: Fighter) -> Roll:
    roll = ability_roll(who, with_advanced(who, ability_of(who, "first aid")))
    return roll.plus(self_treatment()) if patient.id == who.id else roll


def _treat(patients: list[Fighter], referee: Referee, medic: Fighter) -> Outcome:
    def detail(patient: Fighter, needed: int, effect: str) -> str:
        roll = _dice(patient, medic)
        odds = referee.totals(roll.dice or 0).at_least(needed)
        return f"{effect}. Rolls {roll}, needs {needed}, and works {odds} of the time."

    answers: list[Answer[Callable[[], None] | None]] = []
    beyond = [each for each in patients if not _dice(each, medic).dice]
    for each in sorted(patients, key=lambda each: each.side != medic.side):
        if each in beyond:
            continue
        only_stuns = not each.state.severity and not each.is_out
        row = f"{each.name} {'has old stuns' if only_stuns else f'is {condition(each)}'}"
        if aid := _first_aid(each):
            odds = partial(detail, each, aid.needed.number, aid.effect)
            do = partial(_give_first_aid, referee, medic, each, aid)
            answers.append(Answer(f"aid-{each.id}", "First aid", do, odds, row=row))
        if medpac := _medpac(each):
            effect = (
                "Clears their stuns" if only_stuns else f"They become {medpac.becomes.name.lower()}"
            )
            odds = partial(detail, each, medpac.heals_at.number, effect)
            do = partial(_use_medpac, referee, medic, each, medpac)
            lack = "" if medic.medpacs or each.medpacs else "Neither of them has a medpac."
            answers.append(Answer(f"medpac-{each.id}", "Medpac", do, odds, row=row, warning=lack))
    answers.append(BACK)
    note = f"{medic.name} has too few dice left to treat {names_of(beyond)}." if beyond else ""
    title = f"Whom does {medic.name} treat?"
    question = Question(f"treats:{medic.id}", title, answers, note, about=[medic.id])
    if not (treatment := referee.choose(question)):
        return GOES_ON
    with an_action(referee, medic):
        treatment()
    return None


def _give_first_aid(referee: Referee, medic: Fighter, patient: Fighter, aid: FirstAid) -> None:
    referee.say(f"First aid needs a roll of {aid.needed.in_words}.", "d6/first-aid")
    purpose, dice = f"to treat {patient.name}", partial(_dice, patient)
    if not succeeds(referee, "treat", medic, purpose, dice, aid.needed.number):
        text, kind = f"{medic.name}'s first aid does nothing for {patient.name}.", "fails"
    elif patient.is_dying:
        referee.change(patient, stabilised=True)
        referee.say(f"{patient.name} makes no more death rolls.", "d6/after-stabilising")
        text, kind = f"{medic.name} stabilises {patient.name}.", "stabilises"
    else:
        awake = referee.change(patient, minutes_out=0)
        text, kind = f"{medic.name} wakes {patient.name}, who is {condition(awake)}.", "wakes"
    referee.tell(text, kind, medic.id, patient.id)


def _use_medpac(referee: Referee, medic: Fighter, patient: Fighter, medpac: Medpac) -> None:
    referee.say(f"This medpac needs a roll of {medpac.heals_at.in_words}.", "d6/medpac")
    purpose = f"to treat {patient.name}"
    dice = partial(_dice, patient)
    needed = medpac.heals_at.number
    result = medpac.result(
        make(referee, RollRequest("treat", medic, purpose, dice, reaching(needed), needed))
    )
    if owner := next((who for who in (medic, patient) if who.medpacs), None):
        referee.use_up(owner, _MEDPACS)
    barred = result == "blocked"
    referee.change(patient, medpacs_today=patient.medpacs_today + 1, medpacs_barred=barred)
    if result == "saved":
        does, kind = f"saves {patient.name}'s life, but heals nothing", "saves"
    elif result == "healed":
        healed = _healed(referee, patient, medpac)
        does, kind = f"works. {patient.name} is {condition(healed)}", "heals"
    else:
        more = ", who can have no more medpacs today" if barred else ""
        does, kind = f"does nothing for {patient.name}{more}", "fails"
    referee.tell(f"{medic.name}'s medpac {does}.", kind, medic.id, patient.id)


def _healed(referee: Referee, patient: Fighter, medpac: Medpac) -> Fighter:
    if patient.injury == HEALTHY:
        referee.change(patient, stuns=0, stuns_this_round=0, stuns_last_round=0)
    asleep = 0 if medpac.becomes.can_act else patient.minutes_out
    return referee.change(
        patient, injury=medpac.becomes.id, minutes_out=asleep, rounds_dying=0, stabilised=False
    )
