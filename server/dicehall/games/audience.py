"""Who hears an event, and whose view it outdates. Ask just after the event is applied."""

from collections.abc import Collection
from typing import NamedTuple

from dicehall.games import private
from dicehall.games.catalogue import game_of
from dicehall.games.state import Room
from dicehall_protocol.base import Event, TableEvent
from dicehall_protocol.messages import Note
from dicehall_protocol.mooncake import Seated, TableEnded, Thrown
from dicehall_protocol.party import RoundBegan
from dicehall_protocol.room import Finished, Joined, Left, Reopened, TurnBegan, Updated


class Audience(NamedTuple):
    everyone: bool = False
    hosts: bool = False
    tables: tuple[int, ...] = ()
    devices: tuple[str | None, ...] = ()


EVERYONE = Audience(everyone=True)


def hearers(room: Room, event: Event) -> Audience | None:
    if isinstance(event, private.Private):
        return None
    if not game_of(room.settings).many_tables:
        return EVERYONE
    match event:
        case TableEvent():
            return Audience(tables=(event.table,))
        case Updated(player):
            return Audience(hosts=True, tables=tuple(room.play.sat.get(player.id, ())))
        case Joined() | Left():
            return Audience(hosts=True)
    return EVERYONE


def readers(room: Room, note: Note) -> Audience:
    if note.table is None or not game_of(room.settings).many_tables:
        return EVERYONE
    return Audience(tables=(note.table,))


def outdated(room: Room, event: Event) -> Audience | None:
    """Those who need a fresh view, because events alone cannot bring theirs up to date."""
    if isinstance(event, private.Private):
        return _by_role(event)
    if not game_of(room.settings).many_tables:
        return None
    match event:
        case RoundBegan() | Finished() | Reopened():
            return EVERYONE
        case TableEnded():
            return _keepers(room, room.play.members[event.table])
        case Seated():
            return _keepers(room, [event.player])._replace(tables=(event.table,))
        case Updated(player):
            return Audience(devices=(room.owners.get(player.id),))
        case TurnBegan() | Thrown() if _at_two_tables(room, room.owners.get(event.player)):
            # Such a device is shown the table that waits for it.
            return Audience(devices=(room.owners[event.player],))
    return None


def _keepers(room: Room, players: Collection[int]) -> Audience:
    """Whoever moves for these players."""
    hosted = any(room.players[player].hosted for player in players)
    return Audience(hosts=hosted, devices=tuple(room.owners.get(player) for player in players))


def _at_two_tables(room: Room, device: str | None) -> bool:
    sat = room.play.sat
    return len({sat[player.id][-1] for player in room.seats(device) if player.id in sat}) > 1


def _by_role(event: private.Private) -> Audience | None:
    match event:
        case private.Owned():
            # With no device on one side, the seat may be a hosted one, which hosts move for.
            hosted = event.device is None and event.former is None
            return Audience(hosts=hosted, devices=(event.device, event.former))
        case private.Claimed():
            return Audience(hosts=True, devices=(event.device,))
        case private.Appointed() | private.Banned():
            return Audience(devices=(event.device,))
    return None
