"""Those whom the guest list does not let in may ask a host."""

from hashlib import sha256

from msgspec.structs import replace

from dicehall.games import claims, guest_list, permissions, seats
from dicehall.games.private import AskedIn, Asking
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import distinct_name
from dicehall_protocol import Refused
from dicehall_protocol.guest_list import Admit, AskIn, WalkIn

MOST_WAITING = 100


def in_sight(room: Room, device: str) -> list[WalkIn]:
    """A host is shown all who wait, and anyone else their own request."""
    waiting = room.walk_ins if room.is_host(device) else room.walk_ins.keys() & {device}
    return [WalkIn(_id_of(each), room.walk_ins[each].name, claims.pin(each)) for each in waiting]


def ask_in(room: Room, command: AskIn, context: Context) -> Decision:
    device = context.device or ""
    if command.name is None or room.seats(device):
        if device in room.walk_ins:
            yield AskedIn(device, None)
        return
    if not room.invited.entries:
        raise Refused("illegal", "This room has no guest list, so just sit down.")
    if refusal := permissions.seat_refusal(room, permissions.role_of(room, device)):
        raise refusal
    asking = Asking(distinct_name(command.name, ()), command.card)
    if device not in room.walk_ins and len(room.walk_ins) >= MOST_WAITING:
        yield AskedIn(next(iter(room.walk_ins)), None)  # or idle requests would keep everyone else out
    if asking != room.walk_ins.get(device):
        yield AskedIn(device, asking)


def admit(room: Room, command: Admit, context: Context) -> Decision:
    room.require_host(context.device)
    device = next((each for each in room.walk_ins if _id_of(each) == command.id), None)
    if device is None:
        raise Refused("stale", "That request is no longer open.")
    if not command.approved or room.seats(device) or device in room.banned:
        yield AskedIn(device, None)
        return
    entry = None if command.entry is None else guest_list.chosen_entry(room, command.entry, command.name)
    yield from seats.admit(room, room.walk_ins[device], entry, replace(context, device=device))


def _id_of(device: str) -> str:
    """A device's hash is secret."""
    return sha256(f"walk-in:{device}".encode()).hexdigest()[:16]
