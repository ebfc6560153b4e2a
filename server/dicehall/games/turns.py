"""What all games share at a table: steps, whose move it is, and the end."""

from msgspec.structs import replace

from dicehall.games.dice import seal
from dicehall.games.private import Owned, Seeded
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Hand, Player, Table, Turn
from dicehall_protocol.messages import AnyTable
from dicehall_protocol.room import Finished, Sealed, TurnBegan, Updated


def at_step(room: Room, step: int) -> tuple[AnyTable, Player]:
    """The table that waits at this step, and for whom."""
    table = room.play.table_at(step)
    if table is None or table.turn is None:
        raise Refused("stale", f"Step {step} is not open: that move was already made.")
    return table, room.players[table.turn.player]


def mover(room: Room, player: Player, context: Context) -> Hand:
    """Who is moving for this player, if they may."""
    hand: Hand
    if context.device is None:
        hand = "bot" if player.bot else "stand_in"
    elif room.owners.get(player.id) == context.device:
        hand = "player"
    elif player.hosted and room.is_host(context.device):
        hand = "host"
    else:
        raise Refused("not_your_turn", "It is not your turn.")
    require_unpaused(room)
    return hand


def require_unpaused(room: Room) -> None:
    if room.play.paused_at is not None:
        raise Refused("paused", "The game is paused.")


def relieve_stand_in(player: Player, hand: Hand) -> Decision:
    """A move of their own shows that a player is back."""
    if player.idle and hand != "stand_in":
        yield Updated(replace(player, idle=False))


def begin_turn(room: Room, table: Table, player: int, context: Context) -> TurnBegan:
    return TurnBegan(table.id, player, room.step + 1, context.now)


def set_turn(room: Room, table: Table, turn: Turn | None) -> None:
    """For `apply`: change a table's turn, and the index of open steps with it."""
    if table.turn:
        del room.play.steps[table.turn.step]
    table.turn = turn
    if turn:
        room.step = turn.step
        room.play.steps[turn.step] = table.id


def take_place(room: Room, table: Table, player: int) -> None:
    """For `apply`: note where a player now sits."""
    sat = room.play.sat.setdefault(player, [])
    if table.id in sat:
        sat.remove(table.id)
    else:
        room.play.members.setdefault(table.id, []).append(player)
    sat.append(table.id)


def set_benched(room: Room, player: int, benched: bool) -> Decision:
    if room.players[player].benched != benched:
        yield Updated(replace(room.players[player], benched=benched))
        owner = room.owners.get(player)
        yield Owned(player, owner, owner)  # it gives their device a fresh view


def seal_next_game(context: Context) -> Decision:
    seed = context.new_seed()
    yield Seeded(seed)
    yield Sealed(seal(seed))


def finish(room: Room, winners: tuple[int, ...], context: Context) -> Decision:
    yield Finished(winners, room.seed, context.now)
    yield from seal_next_game(context)
