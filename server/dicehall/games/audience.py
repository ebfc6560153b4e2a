"""Who hears an event, and whose view it outdates. Ask just after the event is applied."""

from dicehall.games import private
from dicehall.games.formats.base import EVERYONE, Audience
from dicehall.games.registry import format_of
from dicehall.games.state import Room
from dicehall_protocol.base import Event
from dicehall_protocol.messages import Note
from dicehall_protocol.room import HostAway


def hearers(room: Room, event: Event) -> Audience | None:
    return None if isinstance(event, private.Private) else format_of(room.settings).hearers(room, event)


def readers(room: Room, note: Note) -> Audience:
    return format_of(room.settings).readers(note.table)


def outdated(room: Room, event: Event) -> Audience | None:
    """Those who need a fresh view, because events alone cannot bring theirs up to date."""
    if isinstance(event, private.Private):
        return _by_role(room, event)
    if isinstance(event, HostAway) and room.claims and format_of(room.settings).small_room:
        return EVERYONE  # the claims pass between the hosts and the players
    return format_of(room.settings).outdated(room, event)


def _by_role(room: Room, event: private.Private) -> Audience | None:
    small_room = format_of(room.settings).small_room
    match event:
        case private.Owned(device=device, former=former):
            # With no device on either side, the seat may be a hosted one, which hosts move for.
            hosted = device is None and former is None
            shared = len(room.seats(device)) > 1 or (former != device and bool(room.seats(former)))
            return Audience(hosts=hosted or shared, devices=(device, former))
        case private.Claimed():
            return (
                EVERYONE if small_room and room.host_away else Audience(hosts=True, devices=(event.device,))
            )
        case private.AskedIn():
            return Audience(hosts=True, devices=(event.device,))
        case private.Reformatted():
            return EVERYONE
        case private.Banned() if small_room:
            return EVERYONE  # their chat goes with them
        case private.Appointed() | private.Enlisted() | private.Banned() | private.Restricted():
            return Audience(devices=(event.device,))
    return None
