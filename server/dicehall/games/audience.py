"""Who hears an event, and whose view it outdates. Ask just after the event is applied."""

from dicehall.games import private
from dicehall.games.formats.base import Audience
from dicehall.games.registry import format_of
from dicehall.games.state import Room
from dicehall_protocol.base import Event
from dicehall_protocol.messages import Note


def hearers(room: Room, event: Event) -> Audience | None:
    return None if isinstance(event, private.Private) else format_of(room.settings).hearers(room, event)


def readers(room: Room, note: Note) -> Audience:
    return format_of(room.settings).readers(note.table)


def outdated(room: Room, event: Event) -> Audience | None:
    """Those who need a fresh view, because events alone cannot bring theirs up to date."""
    if isinstance(event, private.Private):
        return _by_role(event)
    return format_of(room.settings).outdated(room, event)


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
