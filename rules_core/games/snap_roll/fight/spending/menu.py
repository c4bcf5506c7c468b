"""The menu after a roll, which has only what the symbols that are left can buy."""

from rules_core.fights.questions import Answer, Question
from rules_core.games.snap_roll.fight.rolling import tray
from rules_core.games.snap_roll.fight.scene import Scene
from rules_core.games.snap_roll.fight.spending import for_actions
from rules_core.games.snap_roll.fight.spending.for_any_check import Results
from rules_core.games.snap_roll.fight.spending.for_attacks import Salvo
from rules_core.games.snap_roll.fight.spending.purchase import Purchase
from rules_core.games.snap_roll.fight.state import Rolled
from rules_core.games.snap_roll.rules.dice import Result
from rules_core.games.snap_roll.rules.spending import Cost, left_after


def spend(scene: Scene, rolled: Rolled) -> None:
    """Then an attack does its damage, and anything that was bought for afterwards happens."""
    salvo = Salvo(scene, rolled) if rolled.shot else None
    results = Results(scene, rolled, salvo)
    bought: list[Purchase] = []

    def left_with(*more: Cost) -> Result | None:
        return left_after(rolled.result, [*(each.cost for each in bought), *more])

    def can_pay(cost: Cost) -> bool:
        return left_with(cost) is not None

    while True:
        own = salvo.purchases() if salvo else for_actions.purchases(scene, rolled)
        taken, left = {each.id for each in bought if not each.repeatable}, left_with() or Result()
        affordable = [*(each for each in own if can_pay(each.cost)), *results.purchases(can_pay)]
        on_offer = [each for each in affordable if each.id not in taken]
        chosen = scene.asker.choose(_question(rolled, on_offer, left, salvo)) if on_offer else None
        if chosen is None:
            break
        bought.append(chosen)
        scene.say(f"For {_price(chosen.cost, left)}: {chosen.label}. {chosen.effect}", chosen.rule)
        chosen.buy()
    scene.rolled = None
    if bought:
        scene.tell(f"The roll buys: {'; '.join(each.label for each in bought)}.")
    if salvo:
        salvo.land()
    results.afterwards()


def _price(cost: Cost, left: Result) -> str:
    if cost.advantage > max(0, left.advantage) and left.triumphs:
        return "a Triumph"
    if cost.threat > max(0, -left.advantage) and left.despairs:
        return "a Despair"
    return str(cost) if any(cost) else "nothing more"


def _question(
    rolled: Rolled, on_offer: list[Purchase], left: Result, salvo: Salvo | None
) -> Question[Purchase | None]:
    def answer(each: Purchase) -> Answer[Purchase | None]:
        price = _price(each.cost, left)
        detail = f"{price[0].upper()}{price[1:]}. {each.effect}"
        is_bad = each.cost.threat or each.cost.despairs
        row = f"The other side spends against {rolled.name}" if is_bad else ""
        return Answer(each.id, each.label, each, detail, row=row)

    done: Answer[Purchase | None] = Answer("done", "Done spending", None, style="minor")
    return Question(
        "spend",
        f"Spend {left}" if any(left) else "Anything more?",
        [done, *sorted(map(answer, on_offer), key=lambda each: bool(each.row))],
        salvo.summary() if salvo else "",
        about=[
            id for id in (rolled.who and rolled.who.craft, rolled.target) if isinstance(id, int)
        ],
        picture=tray(rolled.dice) if rolled.dice else None,
    )
