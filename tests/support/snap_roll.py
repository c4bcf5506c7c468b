"""Narrative dice and the gun duel by plain means. It shares no code with rules_core."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

FACES = {
    "b": "- - S SA AA A",
    "g": "- S S SS A A SA AA",
    "y": "- S S SS SS A SA SA SA AA AA !",
    "k": "- - F F T T",
    "p": "- F FF T T T TT FT",
    "r": "- F F FF FF T T FT FT TT TT ?",
}
WORTH = {
    "S": (1, 0, 0, 0),
    "A": (0, 1, 0, 0),
    "F": (-1, 0, 0, 0),
    "T": (0, -1, 0, 0),
    "!": (1, 0, 1, 0),
    "?": (-1, 0, 0, 1),
    "-": (0, 0, 0, 0),
}


@cache
def outcomes(letters):
    """{(net Successes, net Advantage, Triumphs, Despairs): chance}, one die at a time."""
    if not letters:
        return {(0, 0, 0, 0): 1.0}
    faces, odds = FACES[letters[-1]].split(), Counter()
    for face in faces:
        for before, chance in outcomes(letters[:-1]).items():
            after = map(sum, zip(before, *(WORTH[symbol] for symbol in face), strict=True))
            odds[tuple(after)] += chance / len(faces)
    return odds


@dataclass(frozen=True)
class Craft:
    """`against` is the letters of the dice that oppose its shots."""

    hull: int
    armour: int
    damage: int
    linked: int
    against: str
    agility: int = 2
    gunnery: int = 1
    cut: int = 0
    rolls: int = 0
    policy: str = "never"
    minions: int = 0
    attacks: int = 1

    def ranks(self, trauma):
        lost = sum(trauma > self.hull * share for share in range(1, self.minions + 1))
        return min(5, self.minions - lost - 1) if self.minions else self.gunnery


class PlainDuel:
    """Follows every state forwards, round by round, until almost no chance is left."""

    def __init__(self, first, second, reading="each"):
        self.craft, self.reading = (first, second), reading
        self.turns = [0] * first.attacks + [1] * second.attacks
        self.shots, self.first_wins = cache(self._shots), cache(self._first_wins)
        self.moves = cache(self._moves)

    def _shots(self, shooter, ranks):
        craft, target = self.craft[shooter], self.craft[1 - shooter]
        low, high = sorted((craft.agility, ranks))
        shots = Counter()
        pool = craft.against + "g" * (high - low) + "y" * low
        for (successes, advantage, triumphs, _), chance in outcomes(pool).items():
            damage = craft.damage + successes
            if successes > 0 and damage > target.armour:
                shots[damage, 1 + min(craft.linked, max(advantage, 0) // 2 + triumphs)] += chance
        return shots

    def _moves(self, turn, state):
        """Where an attack that hurts may lead: to a state, or to the winner's number."""
        shooter = self.turns[turn]
        target, (trauma, rolls) = self.craft[1 - shooter], state[1 - shooter]
        ranks = self.craft[shooter].ranks(state[shooter][0])
        moves = Counter()
        for (damage, hits), chance in self.shots(shooter, ranks).items():
            options = []
            for made in range(min(rolls, hits if self.reading == "each" else 1) + 1):
                slipped = hits if made and self.reading == "all" else made
                cuts = [target.cut] * slipped + [0] * (hits - slipped)
                total = trauma + sum(max(0, damage - cut - target.armour) for cut in cuts)
                hurt = total, rolls - made
                after = (hurt, state[1]) if shooter else (state[0], hurt)
                options.append(shooter if total > target.hull * (target.minions or 1) else after)
            moves[self._chosen(target.policy, options, turn)] += chance
        return moves

    def _chosen(self, policy, options, turn):
        if policy == "best":
            prefer = max if self.turns[turn] == 1 else min
            return prefer(options, key=lambda option: self._after(turn, option))
        if policy == "last-resort":
            return next((option for option in options if isinstance(option, tuple)), options[0])
        return options[-1 if policy == "always" else 0]

    def _after(self, turn, state):
        if isinstance(state, int):
            return 1 - state
        return self.first_wins((turn + 1) % len(self.turns), state)

    def _first_wins(self, turn, state):
        quiet, wins = 1.0, 0.0
        for later in [*range(turn, len(self.turns)), *range(turn)]:
            moves = self.moves(later, state)
            wins += quiet * sum(chance * self._after(later, to) for to, chance in moves.items())
            quiet *= 1 - sum(moves.values())
        return wins / (1 - quiet)

    def endings(self):
        """{(winner, round): chance}"""
        flying = {tuple((0, craft.rolls) for craft in self.craft): 1.0}
        ended, round = Counter(), 0
        while sum(flying.values()) > 1e-14:
            round += 1
            for turn in range(len(self.turns)):
                reached = defaultdict(float)
                for state, share in flying.items():
                    moves = self.moves(turn, state)
                    reached[state] += share * (1 - sum(moves.values()))
                    for to, chance in moves.items():
                        reached[to] += share * chance
                for winner in (0, 1):
                    ended[winner, round] += reached.pop(winner, 0.0)
                flying = reached
        return ended
