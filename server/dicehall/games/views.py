"""A room as one viewer sees it. Views share the state's tables: encode them before it changes."""

from msgspec.structs import astuple, replace

from dicehall.games import claims, permissions, walk_ins
from dicehall.games.notes import current
from dicehall.games.registry import format_of, name_of
from dicehall.games.state import Room
from dicehall_protocol.api import OpenTable
from dicehall_protocol.base import Player
from dicehall_protocol.board import Board
from dicehall_protocol.messages import Digest, Note, SeatClaim, View, Welcome
from dicehall_protocol.party import Summary


def table_in_sight(room: Room, device: str | None, watching: int | None) -> int | None:
    return format_of(room.settings).table_in_sight(room, device, watching)


def view(
    room: Room,
    device: str | None = None,
    table_id: int | None = None,
    board: Board | None = None,
    summary: Summary | None = None,
) -> View:
    """A caller with many devices to serve passes the `board` or `summary`, so that it is made only once."""
    format = format_of(room.settings)
    if board is None and (boards := format.boards(room)):
        board = boards(device, False)
    table, players = room.play.tables.get(table_id or 0), format.players_in_sight(room, device, table_id)
    return View(
        code=room.code,
        game=name_of(room.settings),
        phase=room.phase,
        settings=room.settings,
        games=room.games,
        players=[player for player in players if not player.benched],
        bench=[player for player in players if player.benched],
        turn=table.turn if table else None,
        table=table,
        winners=room.play.winners,
        locked=room.locked,
        paused=room.play.paused_at is not None,
        host_away=room.host_away,
        seed_hash=room.seed_hash,
        party=summary or format.summary(room),
        rehearsal=room.play.rehearsal,
        void=tuple(room.void),
        inheritance=room.inheritance,
        season=room.season,
        pictures=room.pictures,
        board=board,
    )


def welcome(
    room: Room,
    device: str,
    table_id: int | None,
    *,
    seq: int,
    notes: list[Note],
    now: int,
    build: str,
    board: Board | None = None,
    summary: Summary | None = None,
) -> Welcome:
    host, players = room.is_host(device), room.moved_by(device)
    may = permissions.may(room, permissions.role_of(room, device))
    return Welcome(
        you=[player.id for player in players if not player.benched],
        benched=[player.id for player in players if player.benched],
        host=host,
        seq=seq,
        room=view(room, device, table_id, board, summary),
        claims=[
            SeatClaim(player, claims.pin(by))
            for player, by in room.claims.items()
            if may.approve or by == device
        ],
        standings=format_of(room.settings).standings(room, players, table_id),
        notes=current(room, notes),
        now=now,
        build=build,
        may=may,
        shared=[known.players for known in room.devices.values() if len(known.players) > 1] if host else [],
        walk_ins=walk_ins.in_sight(room, device),
    )


class _ShortPlayer(Player, frozen=True, omit_defaults=True):
    pass


def shortened(whole: Welcome) -> Welcome:
    """Without its players' fields that have their defaults, which are most of a large party's welcome."""
    players: list[Player] = [_ShortPlayer(*astuple(player)) for player in whole.room.players]
    return replace(whole, room=replace(whole.room, players=players))


def digest(room: Room, *, overview: bool) -> Digest | None:
    format = format_of(room.settings)
    summary = format.summary(room)
    return Digest(summary, format.overview(room) if overview else None) if summary else None


def open_table(room: Room) -> OpenTable | None:
    """The room's line on the home page, while it wants players."""
    settings = room.settings
    if not settings.listed or room.locked or room.phase != "lobby":
        return None
    if (seated := len(room.players) - room.seats_lent()) >= settings.seats:
        return None
    host = next((player.name for player in room.players.values() if player.host), "")
    return OpenTable(room.code, name_of(settings), host, seated, settings.seats)
