"""The D6 fight's part in the players' view."""

from rules_core.fights.lineup import group_of
from rules_core.fights.players_view import Scoreboard, Seen
from rules_core.games.d6.fight.craft.stations import usual_crews
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.order import next_to_act
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.panels.fight.craft.lines import state_of
from rules_core.games.d6.panels.fight.lines import condition
from rules_core.games.d6.rules.combat.fighter import PLAYERS, Fighter
from rules_core.text import counted

_SEEN = {
    "ambush": "It is an ambush.",
    "spots": "{0} spots the ambush.",
    "hits": "{0} hits {1}.",
    "misses": "{0} misses {1}.",
    "hits-cover": "{0} hits the cover of {1}.",
    "hurt": "{0} takes damage.",
    "unhurt": "It does {0} no harm.",
    "dies": "{0} dies.",
    "deflects": "{0} deflects the bolt.",
    "blocks": "{0} blocks the blow.",
    "backfires": "{0} is injured by their own weapon.",
    "entangles": "{0} entangles {1}.",
    "holds": "{0} holds {1}.",
    "escapes": "{0} gets loose.",
    "hampered": "{0} is hampered.",
    "succeeds": "{0} tries something, and succeeds.",
    "fails": "{0} tries something, and fails.",
    "absorbs": "{0} absorbs it.",
    "drawn-in": "{0} is drawn in by a tractor beam.",
    "acts": "{0} takes an action.",
    "moves": "{0} moves.",
    "thrown": "{0} is thrown.",
    "healed": "{0} is healed.",
    "rises": "{0} stands up.",
    "wakes": "{0} wakes {1}.",
    "draws": "{0} draws a weapon.",
    "reloads": "{0} reloads.",
    "aims": "{0} takes aim.",
    "lands": "{0} throws a grenade, and it lands true.",
    "scatters": "{0} throws a grenade, and it goes wide.",
    "dives-clear": "{0} dives clear.",
    "heals": "{0} heals {1}.",
    "stabilises": "{0} stabilises {1}.",
    "saves": "{0} saves the life of {1}.",
    "shields": "{0} raises the shields.",
    "slips": "{0} slips.",
    "spins": "{0} spins out of control.",
    "crashes": "{0} crashes.",
    "caught": "{0} is caught in a tractor beam.",
}


def _actors(fight: Fight) -> list[Fighter]:
    if not fight.initiative:
        return []
    if fight.orders and (order := fight.orders[0]).what in ("turn", "attack", "free-attack"):
        return [who for who in fight.fighters if who.id == order.who]
    return next_to_act(fight)


def _turn(fight: Fight, actors: list[Fighter]) -> str:
    if not fight.initiative:
        return "Initiative is next" if fight.round > 1 else ""
    if actors[1:]:
        return f"Turn: {group_of(actors[0])} \N{MULTIPLICATION SIGN} {len(actors)}"
    return f"Turn: {actors[0].name}" if actors else "The round is ending"


def _seen(member: Unit | Fighter) -> Seen:
    is_out = member.vessel.destroyed if isinstance(member, Unit) else member.is_out
    return Seen(member.id, member.name, is_out, group=group_of(member))


def _is_ours(member: Unit | Fighter) -> bool:
    return member.side == PLAYERS or (isinstance(member, Fighter) and member.party)


def _ours(member: Unit | Fighter) -> Seen:
    if isinstance(member, Unit):
        return _seen(member)._replace(state=state_of(member.vessel))
    text, tone = condition(member)
    if member.stuns and not member.is_out:
        text, tone = f"{text}, {counted(member.stuns, 'stun')}", tone or "warning"
    return _seen(member)._replace(state=(text, tone))


def scoreboard(fight: Fight) -> Scoreboard:
    """Someone who comes with a craft is listed only as that craft."""
    actors, members = _actors(fight), fight.members
    crew = usual_crews(fight)
    listed = [it for it in members if it.id not in crew]
    return Scoreboard(
        [_ours(it) for it in listed if _is_ours(it)],
        [_seen(it) for it in listed if not _is_ours(it)],
        _turn(fight, actors),
        [who.id for who in actors],
        _SEEN,
        [_seen(it) for it in members if it.id in crew],
    )
