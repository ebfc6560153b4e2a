"""Taking, leaving and changing seats."""

from hashlib import sha256

from msgspec.structs import replace

from dicehall.games import claims, guest_list, members, owners, permissions, presence
from dicehall.games.formats.base import one_seat_each
from dicehall.games.private import AskedIn, Asking, CheckedIn, Owned, Restricted
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import bot_names, distinct_name, look_of, tidy
from dicehall_protocol import Refused
from dicehall_protocol.base import Player
from dicehall_protocol.room import Hello, Joined, Left, Ready, Sit, TakeOver, Updated


def hello(room: Room, command: Hello, context: Context) -> Decision:
    if command.name is None or room.seats(context.device):
        return
    if room.invited.entries and not room.is_host(context.device):
        raise Refused("not_listed", "This party has a guest list, so send `sit`, with any number.")
    if waiting := _expected_seat(room, command.name, context):
        yield from owners.hand_over(room, waiting, context.device, context)
    else:
        yield from _seat(room, command.name, command.card, False, None, context)


def sit(room: Room, command: Sit, context: Context) -> Decision:
    if command.hosted:
        room.require_host(context.device)
    request = sha256(f"{context.device}:{command.id}".encode()).hexdigest()[:16]
    if request in room.known_requests:
        return
    if room.invited.entries:
        entry = guest_list.entry_for(room, command, by_host=room.is_host(context.device))
        yield from _seat(room, command.name, command.card, command.hosted, request, context, entry=entry)
        return
    if not command.hosted and (waiting := _expected_seat(room, command.name, context)):
        yield from owners.hand_over(room, waiting, context.device, context, request=request)
        return
    if command.ask:
        _require_no_namesake(room, command.name, context)
    yield from _seat(room, command.name, command.card, command.hosted, request, context)


def admit(room: Room, asking: Asking, entry: int | None, context: Context) -> Decision:
    """Seat the sender on a host's word."""
    return _seat(room, asking.name, asking.card, False, None, context, entry=entry, admitted=True)


def give_up(room: Room, player: Player, context: Context) -> Decision:
    if player.id not in room.play.sat:
        yield from vacate(room, player)
        return
    yield from _release(room, player)
    if room.phase == "finished":
        # A result is a fact, so it keeps the name and the picture.
        yield Updated(Player(player.id, player.name, gone=True, avatar=player.avatar or player.member))
        return
    # A table cannot lose a score card in mid-game, so a bot inherits the seat.
    name = next(bot_names(other.name for other in room.players.values()))
    yield Updated(Player(player.id, name, bot="easy", gone=True))
    yield from format_of(room.settings).dismiss(room, player.id, context)


def vacate(room: Room, player: Player) -> Decision:
    yield from _release(room, player)
    yield Left(player.id)


def free_name(room: Room, typed: str, of: Player | None = None) -> str:
    """Whoever has left a finished game may come back under their name."""
    taken = room.roster.by_look
    return distinct_name(typed, taken.keys() - {look_of(of.name)} if of else taken)


def keep_restrictions(room: Room, device: str, seat: Player) -> Decision:
    """Remember what a host has done to this seat, for any that its device takes later."""
    kept = Player(0, seat.name, muted=seat.muted, name_fixed=seat.name_fixed)
    restriction = kept if seat.muted or seat.name_fixed else None
    if restriction != room.restricted.get(device):
        yield Restricted(device, restriction)


def ready(room: Room, command: Ready, context: Context) -> Decision:
    for player in _own(room, context):
        if player.ready != command.ready:
            yield Updated(replace(player, ready=command.ready))


def take_over(room: Room, command: TakeOver, context: Context) -> Decision:
    if room.owners.get(command.player) == context.device:
        return
    waiting = next((player for player in _own(room, context) if player.benched), None)
    if not format_of(room.settings).take_overs:
        raise Refused("illegal", "In this game nobody takes over a bot's seat.")
    if waiting is None:
        raise Refused("illegal", "Only someone on the bench can take over a seat.")
    room.require_phase("playing")
    if not room.player(command.player).bot:
        raise Refused("seat_taken", "That seat is not a bot's.")
    # In this order the device always holds a seat, and so keeps its role.
    yield Owned(command.player, context.device, None)
    yield from vacate(room, waiting)
    yield Updated(replace(waiting, id=command.player, benched=False, member=members.member_of(waiting)))


def _own(room: Room, context: Context) -> list[Player]:
    if not (own := room.seats(context.device)):
        raise Refused("not_seated", "Sit down first.")
    return own


def _expected_seat(room: Room, typed: str, context: Context) -> Player | None:
    """The seat that a host has set aside under this name, if this device may take it."""
    role = permissions.role_of(room, context.device)
    if context.device in room.restricted or not permissions.may_take_expected(room, role):
        return None
    namesakes = map(room.player, room.roster.by_look.get(look_of(tidy(typed)), ()))
    return next((player for player in namesakes if player.expected), None)


def _require_no_namesake(room: Room, typed: str, context: Context) -> None:
    """At a party namesakes are common, so there only an absent one is asked about."""
    small_room, look = format_of(room.settings).small_room, look_of(tidy(typed))
    for player in map(room.player, room.roster.by_look.get(look, ())):
        doubtful = small_room or player.away or player.idle or player.hosted
        if doubtful and not player.bot and room.owners.get(player.id) != context.device:
            message = f"{player.name} already has a seat here. If it is yours, claim it."
            raise Refused("seat_taken", message, "namesake", player=player.id, name=player.name)


def _seat(
    room: Room,
    typed: str,
    table_card: int | None,
    hosted: bool,
    request: str | None,
    context: Context,
    *,
    entry: int | None = None,
    admitted: bool = False,
) -> Decision:
    role = permissions.role_of(room, context.device)
    rights = role._replace(host=True, seats=0) if hosted or admitted else role
    if refusal := permissions.seat_refusal(room, rights):
        raise refusal
    if entry is not None:
        listed = room.invited.entries[entry]
        typed, table_card = guest_list.seat_name(listed), table_card or listed.table
    format, device = format_of(room.settings), None if hosted else context.device
    if hosted and format.most_on_device(room) == 1:
        raise one_seat_each()
    if room.phase == "playing" and device in room.play.departed and permissions.has_one_seat(room, rights):
        raise Refused("room_full", "This device has had its seat in this game.", "played_already")
    earlier = None if role.host or role.seats else room.restricted.get(device or "")
    name = free_name(room, earlier.name if earlier else typed)
    player = replace(
        earlier or Player(0, ""),
        id=room.last_player + 1,
        name=name,
        member=members.returning(room, name),
        host=role.host and not hosted,
        acting=role.acting and not hosted,
        hosted=hosted,
        away=room.is_away(device),
        card=format.table_card(room, table_card),
    )
    player = members.with_avatar(room, player)
    if room.phase == "playing":
        yield from format.admit(room, player, context)
    else:
        yield Joined(player)
    yield Owned(player.id, device, None, request)
    if entry is not None:
        yield CheckedIn(player.id, entry)
    if device and device in room.walk_ins:
        yield AskedIn(device, None)
    yield from presence.restart_overdue_turn(room, context)


def _release(room: Room, player: Player) -> Decision:
    yield from claims.drop(room, None, player.id)
    if owner := room.owners.get(player.id):
        yield from keep_restrictions(room, owner, player)
    if not player.bot and not player.gone:
        yield Owned(player.id, None, owner)
