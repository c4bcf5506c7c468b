"""One attack on a craft, in the order of play: its reactions, the attack roll, and the damage."""

from dataclasses import dataclass, replace

from rules_core.games.d6.fight.acting import an_action
from rules_core.games.d6.fight.calls import Called, attack_marks
from rules_core.games.d6.fight.craft.arms import Armament
from rules_core.games.d6.fight.craft.evading import Evasion, Incoming
from rules_core.games.d6.fight.craft.hits import HARM_VERBS, hull_roll, resist, settle
from rules_core.games.d6.fight.craft.units import Beam, Unit
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, reaching
from rules_core.games.d6.rules.attack_rolls import judge_attack, roll_difficulty
from rules_core.games.d6.rules.attacks import Adjustment, Attack, Defence, usual_difficulty
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.attacks import Setup
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.charts import chart_odds
from rules_core.games.d6.rules.craft.shots import CraftPart, CraftShot
from rules_core.games.d6.rules.difficulty import Difficulty, Range
from rules_core.games.d6.rules.equipment import RangedWeapon
from rules_core.games.d6.rules.modifiers import COVER
from rules_core.games.d6.rules.reactions import Mode
from rules_core.games.d6.rules.rolls import Roll
from rules_core.probability import IMPOSSIBLE, Chance, Distribution


@dataclass(frozen=True)
class CraftAttack:
    """One attack on a craft, with a mounted gun or a weapon in hand."""

    referee: Referee
    attacker: Fighter
    arms: Armament
    target: Unit
    range: Range
    setup: Setup
    aim: CraftPart | None = None

    @property
    def shot(self) -> CraftShot:
        setup, weapon = self.setup, self.arms.weapon
        others = [Adjustment("Other modifiers", "d6/attack-modifiers", setup.dice, setup.flat)]
        if cover := COVER.by_id.get(setup.cover):
            others.append(Adjustment(cover.name, "d6/cover", cover.dice))
        difficulty = None if setup.difficulty is None else Difficulty(setup.difficulty)
        if isinstance(weapon, RangedWeapon):
            name = f"{weapon.name} at this range"
            others.append(Adjustment(name, "d6/weapon-range", flat=weapon.penalty_at(self.range)))
        else:
            difficulty = difficulty or usual_difficulty(weapon, self.range)[0]
        return CraftShot(
            target=self.target.vessel,
            scale=self.arms.scale,
            damage=self.arms.damage(self.attacker).left,
            kind=self.arms.kind,
            range=self.range,
            difficulty=difficulty,
            aim=self.aim,
            target_moves=self.target.moving,
            others=tuple(others),
            shields_stop_solids=self.referee.rulings.shields_stop_solids,
        )

    def to_hit(self, who: Fighter) -> Roll:
        return self.shot.to_hit(self.arms.to_hit(who))

    def damage(self, who: Fighter) -> Roll:
        return self.shot.damaging(self.arms.damage(who))

    def difficulty(self, new_dodge: Mode = "none") -> Attack:
        """A new dodge has its total left at 0."""
        shot, target = self.shot, self.target
        if new_dodge != "none":
            return shot.attack(Defence(target.craft.dodge, new_dodge, 0))
        if not target.dodge:
            return shot.attack()
        dice = shot.for_scale.dodge.dice - target.dodge_scale
        for_scale = Adjustment("The dodge against this scale", "d6/one-dodge-for-all-scales", dice)
        standing = target.dodge.against(bolt=False)
        return replace(shot, others=(*shot.others, for_scale)).attack(standing)

    def chance(self, new_dodge: Mode = "none", rolled: Distribution | None = None) -> Chance:
        odds = self.difficulty(new_dodge).odds(self.to_hit(self.attacker).dice, self.referee.wild)
        if odds.dice is None:
            return IMPOSSIBLE
        return odds.lead.beats(rolled) if rolled and new_dodge != "none" else odds.hit

    def harm(self, shields: Code) -> Chance:
        shot, hull = self.shot, self.target.craft.hull_in(self.target.facing)
        return shot.harms(
            shot.results(shot.resisting(hull, shields).however_few, self.referee.wild)
        )

    def detail(self) -> str:
        target, hit = self.target, self.chance()
        harmed = hit & self.harm(target.vessel.raised.get(target.facing, Code(0)))
        past = f" against its {str(target.dodge).lower()}" if target.dodge else ""
        verb = HARM_VERBS.get(self.arms.kind, "damage")
        return (
            f"{self.range.name}: {hit.percent(0)} to hit{past}, {harmed.percent(0)} to {verb} it."
        )

    def fire(self) -> None:
        referee, shot = self.referee, self.shot
        with an_action(referee, self.attacker) as who:
            ready, name = replace(self, attacker=who), self.arms.weapon.name.lower()
            title = f"{who.name} attacks {self.target.name} with the {name}"
            harm = ready.harm if shot.meets_shields else None
            incoming = Incoming(who, title, ready.chance, harm, shot.for_scale.dodge)
            Evasion(referee, self.target, incoming).play()
            self.arms.use()
            replace(ready, target=referee.craft(self.target.id))._resolve()

    def _resolve(self) -> None:
        referee, who, target, attack = self.referee, self.attacker, self.target, self.difficulty()
        needed = roll_difficulty(attack, who.name, referee)
        outlook = reaching(needed.number, "hits")
        purpose = f"to hit {target.name}"
        least = needed.number - attack.terms.attack_bonus
        calls = attack_marks(least, needed.from_cover, attack.backfires_below)
        total = make(
            referee,
            RollRequest("hit", who, purpose, self.to_hit, outlook, needed.number, calls=calls),
        )
        is_exact = not isinstance(total, Called)
        if not judge_attack(attack, who.name, total, needed, referee, is_exact=is_exact).lands:
            referee.tell(f"{who.name} misses {target.name}.", "misses", who.id, target.id)
            return
        part = f" {self.aim.name.lower()}" if self.aim else ""
        referee.tell(f"{who.name} hits{part}.", "hits", who.id, target.id)
        shot = self.shot
        if shot.damage_roll.dice is None:
            referee.say("The weapon has too few dice left to do damage.", "d6/controls-ionized")
            referee.tell(f"{target.name} is unharmed.", "unhurt", target.id)
            return
        roll = RollRequest(
            "damage",
            who,
            f"for damage to {target.name}",
            self.damage,
            self._outlook,
            force="barred",
        )
        aftermath = resist(referee, target, shot, make(referee, roll) or 0, target.facing)
        holder = referee.fight.craft_of(who)
        if shot.kind == "tractor" and aftermath.row and holder and self.arms.place is not None:
            referee.change_craft(target, beam=Beam(holder.id, self.arms.place, referee.fight.round))
            referee.say("The beam captures the ship.", "d6/resisting-a-beam", "d6/held-by-a-beam")
            referee.tell(f"{target.name} is caught in the tractor beam.", "caught", target.id)
        else:
            settle(referee, target, aftermath)

    def _outlook(self, rolled: Distribution) -> str:
        shot = self.shot
        hull = self.referee.totals(hull_roll(shot, self.target.facing).left)
        harm = shot.harms(chart_odds(shot.kind, rolled, hull))
        return f"{HARM_VERBS.get(shot.kind, 'damage')}s it {harm} of the time"
