"""Throws made in a real bowl: who enters them, and how a slip is taken back."""

from copy import deepcopy
from typing import cast

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.mooncake import fold, laps, throws
from dicehall.games.mooncake.laps import settings_of
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.private import Owned
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import TableEvent
from dicehall_protocol.mooncake import Bowl, Captain, Enter, TableEnded, TakenBack, Thrown, Unseated
from dicehall_protocol.room import Updated

MOST_TAKEN_BACK = 5  # in a row. Each keeps a copy of the bowl.


def has_real_bowl(room: Room, bowl: Bowl) -> bool:
    """A party's last table is the host's to keep score at. Any other needs a captain, or a host's entry."""
    if not settings_of(room).real_dice:
        return False
    entering = bowl.thrown is not None and bowl.thrown.entered
    return bowl.last or entering or any(room.players[player].captain for player in everyone_at(bowl))


def appoint_captain(room: Room, command: Captain, context: Context) -> Decision:
    room.require_host(context.device)
    player = room.player(command.player)
    if player.captain == command.captain:
        return
    if player.id not in room.owners:
        raise Refused("illegal", "A captain needs a device to enter throws on.", "captain_device")
    yield Updated(replace(player, captain=command.captain))


def enter(room: Room, command: Enter, context: Context) -> Decision:
    bowl, player = scored_at(room, command.step, context), turns.at_step(room, command.step)[1]
    turns.require_unpaused(room)
    dice = command.dice or ()
    if len(dice) != (0 if command.out else 6) or not set(dice) <= {1, 2, 3, 4, 5, 6}:
        raise Refused("bad_message", "Enter either six `dice`, each from 1 to 6, or `out`.")
    thrown = throws.read(bowl, settings_of(room), dice, void=command.out, hand="host", now=context.now)
    thrown = replace(thrown, entered=True)
    if command.ask and _would_end(room, bowl, thrown, context):
        message = "That throw would end the table's game, and could not be taken back."
        raise Refused("illegal", message, "would_end", rank=thrown.rank, golden=int(thrown.golden))
    yield from turns.relieve_stand_in(player, "host")
    yield from laps.play(room, bowl, thrown, context)


def take_back(room: Room, step: int, context: Context) -> Decision:
    bowl = scored_at(room, step, context)
    earlier = cast("list[Bowl]", room.play.before_entered.get(bowl.id))
    if not earlier or bowl.thrown is None:
        message = "Only a table's latest throw can be taken back, and only if it was entered."
        raise Refused("illegal", message, "throw_stands")
    before = earlier[-1]
    # What the host and latecomers have done since the throw is not taken back with it.
    restored = replace(
        deepcopy(before),
        waiting=[player for player in everyone_at(bowl) if player not in before.order],
        called=bowl.called,
        ends_at=bowl.ends_at,
        can_take_back=len(earlier) > 1,
    )
    interrupted = bowl.queue[0]
    yield TakenBack(bowl.id, bowl.thrown, restored, context.now)
    yield turns.begin_turn(room, bowl, bowl.queue[0], context)
    # A device with seats at two tables is shown the one that waits for it, so it needs a fresh view.
    owner = room.owners.get(interrupted)
    if len({room.play.sat[seat.id][-1] for seat in room.seats(owner) if seat.id in room.play.sat}) > 1:
        yield Owned(interrupted, owner, owner)


def remember(room: Room, bowl: Bowl, event: TableEvent) -> None:
    """For `apply`, while the bowl is still as it was before the event."""
    kept = room.play.before_entered
    match event:
        case Thrown(entered=True):
            earlier = [*kept.get(bowl.id, ()), replace(deepcopy(bowl), turn=None)]
            kept[bowl.id] = earlier[-MOST_TAKEN_BACK:]
        case TakenBack():
            kept[bowl.id].pop()
        case Thrown() | Unseated() | TableEnded():
            kept.pop(bowl.id, None)


def scored_at(room: Room, step: int, context: Context) -> Bowl:
    """The bowl that waits at this step, if the sender keeps its score."""
    if not settings_of(room).real_dice:
        raise Refused("illegal", "This room does not play with real dice.", "no_real_dice")
    bowl = cast("Bowl", turns.at_step(room, step)[0])
    captain = any(seat.captain and seat.id in everyone_at(bowl) for seat in room.seats(context.device))
    if not captain and not room.is_host(context.device):
        raise Refused("not_host", "Only a host or this table's captain can do that.", "not_captain")
    return bowl


def _would_end(room: Room, bowl: Bowl, thrown: Thrown, context: Context) -> bool:
    """Plays the throw on a copy of its bowl."""
    copy = deepcopy(bowl)
    play = replace(room.play, tables=room.play.tables | {bowl.id: copy}, steps=dict(room.play.steps))
    trial = replace(room, play=play)
    for event in laps.play(trial, copy, thrown, context):
        fold.apply(trial, copy, cast("TableEvent", event))
    return copy.stage == "over"
