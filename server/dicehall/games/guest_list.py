"""A party's guest list: who may sit down, and which seat is whose. Each entry has one seat."""

from collections.abc import Callable, Sequence
from itertools import product

from msgspec.structs import replace

from dicehall.games.entry_index import plain_number
from dicehall.games.invited import index_of
from dicehall.games.private import GuestListSet, SetGuestList
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import look_of, tidy
from dicehall_protocol import Refused
from dicehall_protocol.base import MAX_NAME, Player
from dicehall_protocol.guest_list import Arrivals, GuestEntry
from dicehall_protocol.room import Sit, Updated


def entries_by_player(room: Room) -> dict[int, GuestEntry]:
    """For hosts' eyes only. A walk-in has no entry."""
    invited = room.invited
    return {player: invited.entries[at] for player, at in invited.entry_of.items()}


def arrivals(room: Room) -> Arrivals:
    invited = room.invited
    return Arrivals(invited.version, [invited.holders.get(at) for at in range(len(invited.entries))])


def checked(entries: Sequence[GuestEntry]) -> tuple[GuestEntry, ...]:
    """A list as a room takes it. A long one is slow to tidy, so this is no part of the decision."""
    tidied = tuple(GuestEntry(tidy(e.name), tidy(e.number), tidy(e.department), e.table) for e in entries)
    seen: set[tuple[str, str]] = set()
    for row, entry in enumerate(tidied, 1):
        if not entry.name:
            raise Refused("blank_name", f"Entry {row} of the guest list has no name.")
        person = look_of(entry.name), plain_number(entry.number)
        if entry.number and person in seen:
            message = f"{entry.name} is on the guest list twice, with the same number."
            raise Refused("bad_sheet", message, "listed_twice", name=entry.name)
        seen.add(person)
    return tidied


def set_list(room: Room, command: SetGuestList, context: Context) -> Decision:
    """Whoever is seated stays, and keeps their entry if the new list has it."""
    room.require_host(context.device)
    format = format_of(room.settings)
    if not format.takes_guest_list:
        raise Refused("illegal", "Only a party has a guest list.")
    entries, former = command.entries, entries_by_player(room)
    if entries == room.invited.entries:
        return
    yield GuestListSet(entries, _rematch(room, entries))
    for player, at in room.invited.entry_of.items():
        seat, table = room.players[player], entries[at].table
        moved = table != (former[player].table if player in former else None)
        if moved and room.phase == "lobby" and format.table_card(room, table) not in (None, seat.card):
            yield Updated(replace(seat, card=table))


def entry_for(room: Room, command: Sit, *, by_host: bool) -> int | None:
    """The entry that a `sit` takes. A host needs no number, and may seat someone who is not listed."""
    invited = room.invited
    if by_host and command.entry is not None:
        return chosen_entry(room, command.entry, command.name)
    if by_host:
        named = invited.index.named(command.name)
        free = [at for at in named if not _holder(room, at)]
        if named and not free:
            raise _taken(room, named[0])
        return free[0] if len(free) == 1 else None
    found = invited.index.confirmed(command.name, command.number)
    if not found:
        # One answer for a wrong name and a wrong number, so that neither can be tried by itself.
        raise Refused("not_listed", "The guest list has no such name, or has it with another number.")
    # An entry whose seat was given up in this game is not free, or leaving would give a second chance.
    unused = [at for at in found if at not in invited.holders or room.phase != "playing"]
    if free := [at for at in unused if not _holder(room, at)]:
        return min(free, key=lambda at: invited.entries[at].table != command.card)
    raise _taken(room, found[0])


def chosen_entry(room: Room, at: int, name: str) -> int:
    """One that a host has picked, from a list that another host may have replaced since."""
    entries = room.invited.entries
    if at >= len(entries) or entries[at].name != name:
        raise Refused("not_listed", "The guest list has changed. Pick the entry again.", "list_changed")
    if _holder(room, at):
        raise _taken(room, at)
    return at


def seat_name(entry: GuestEntry) -> str:
    """A long name loses its middle words first."""
    words = entry.name.split()
    while len(words) > 2 and len(" ".join(words)) > MAX_NAME:
        del words[len(words) // 2]
    return " ".join(words)[:MAX_NAME]


def _rematch(room: Room, entries: tuple[GuestEntry, ...]) -> dict[int, int]:
    """By player, their entry in a new list. The surest matches are made first."""
    index, former = index_of(entries), entries_by_player(room)
    people = {player.id: GuestEntry(player.name) for player in room.people()} | former
    # Of two who have held one entry, the later has it now. Walk-ins take only what is left.
    order = sorted(people, key=lambda player: (player not in former, -player))
    unchanged = {entry: [at] for at, entry in enumerate(entries)}
    ways: list[Callable[[GuestEntry], list[int]]] = [
        lambda entry: unchanged.get(entry, []),
        lambda entry: index.confirmed(entry.name, entry.number),
        lambda entry: index.numbered(entry.number),
        lambda entry: index.named(entry.name),
    ]
    matched: dict[int, int] = {}
    taken: set[int] = set()
    for way, player in product(ways, order):
        if player not in matched and (free := [at for at in way(people[player]) if at not in taken]):
            matched[player] = free[0]
            taken.add(free[0])
    return matched


def _holder(room: Room, at: int) -> Player | None:
    player = room.players.get(room.invited.holders.get(at, 0))
    return player if player and not player.gone else None


def _taken(room: Room, at: int) -> Refused:
    if player := _holder(room, at):
        message = f"{player.name} already has a seat here. If it is yours, claim it."
        return Refused("seat_taken", message, "entry_taken", player=player.id, name=player.name)
    return Refused("seat_taken", "That guest has had their seat in this game.", "played_already")
