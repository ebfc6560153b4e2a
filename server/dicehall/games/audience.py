"""Who hears an event, and whose view it outdates. Ask just after the event is applied."""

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
            members = room.play.members[event.table]
            return Audience(devices=tuple(room.owners.get(player) for player in members))
        case Seated():
            return Audience(tables=(event.table,), devices=(room.owners.get(event.player),))
        case Updated(player):
            return Audience(devices=(room.owners.get(player.id),))
        case TurnBegan() | Thrown() if len(room.seats(room.owners.get(event.player))) > 1:
            # A shared device may have seats at two tables, and is shown the one that waits for it.
            return Audience(devices=(room.owners[event.player],))
    return None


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
