"""Commands in, events out."""

from collections.abc import Callable, Iterator
from typing import Any

from dicehall.games import (
    claims,
    guest_list,
    helpers,
    hosts,
    lineup,
    lobby,
    moderation,
    notices,
    pictures,
    presence,
    private,
    resends,
    seats,
    turns,
    walk_ins,
)
from dicehall.games.fold import apply
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol import room as commands
from dicehall_protocol.base import Command, Event
from dicehall_protocol.guest_list import Admit, AskIn
from dicehall_protocol.messages import Amend, Configure, Settings

_DECIDERS: dict[type[Command], Callable[[Room, Any, Context], Decision]] = {
    Configure: lobby.configure,
    Amend: lobby.amend,
    commands.Salt: lobby.salt,
    commands.Start: lobby.start,
    commands.Abandon: lobby.abandon,
    commands.Reopen: lobby.reopen,
    commands.NewSeason: lobby.new_season,
    commands.Pause: lobby.pause,
    commands.Lock: lobby.lock,
    commands.Delete: lobby.delete,
    private.SetPicture: pictures.set_picture,
    private.Sleep: lobby.sleep,
    private.Wake: lobby.wake,
    commands.Hello: seats.hello,
    commands.Sit: seats.sit,
    commands.SeatAll: lineup.seat_all,
    commands.Place: lineup.place,
    commands.SetDevice: lineup.set_device,
    commands.Remove: moderation.remove,
    commands.Rename: moderation.rename,
    commands.Ready: seats.ready,
    commands.TakeOver: seats.take_over,
    commands.Claim: claims.claim,
    commands.Approve: claims.approve,
    private.SetGuestList: guest_list.set_list,
    AskIn: walk_ins.ask_in,
    Admit: walk_ins.admit,
    private.Attend: presence.attend,
    commands.Back: presence.back,
    commands.Nudge: presence.nudge,
    private.Remind: notices.remind,
    commands.Appoint: hosts.appoint,
    commands.Inherit: hosts.inherit,
    commands.Assist: helpers.assist,
    private.MakeKeys: helpers.make_keys,
    commands.Mute: moderation.mute,
}


def open_room(code: str, settings: Settings, context: Context) -> tuple[Room, list[Event]]:
    """A new room, hosted by the sender, and its log's first events."""
    if context.device is None:
        raise ValueError("a room needs a host")
    opened = private.Opened(code, lobby.complete(settings))
    events = [opened, private.Appointed(context.device, True), *turns.seal_next_game(context)]
    room = Room(code, opened.settings)
    for event in events:
        apply(room, event)
    return room, events


def decide(room: Room, command: Command, context: Context) -> Decision:
    """Reads the room and never changes it. Each event must be applied before the next is asked for."""
    require_not_removed(room, context.device)
    decider = _DECIDERS.get(type(command)) or format_of(room.settings).decide
    return decider(room, command, context)


def run(room: Room, command: Command, context: Context) -> Iterator[Event]:
    """Decide and apply, yielding each event once it is applied. `Refused` comes before any."""
    if subjects := resends.subjects_of(command, context.device):
        resends.require_current(room, command, subjects)
    changed = False
    for event in decide(room, command, context):
        apply(room, event)
        changed = True
        yield event
    if changed and subjects:
        apply(room, stamped := resends.stamp(command, subjects, context))
        yield stamped


def require_not_removed(room: Room, device: str | None) -> None:
    if device in room.banned:
        raise Refused("removed", "The host has removed you from this room.")
