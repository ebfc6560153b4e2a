"""A room as one viewer sees it. Views share the state's tables: encode them before it changes."""

from dicehall.games import seats
from dicehall.games.catalogue import game_of
from dicehall.games.mooncake import news
from dicehall.games.state import Room
from dicehall_protocol.api import OpenTable
from dicehall_protocol.messages import Digest, Note, SeatClaim, View, Welcome


def table_in_sight(room: Room, device: str | None, watching: int | None) -> int | None:
    play = room.play
    if not game_of(room.settings).many_tables:
        return next(iter(play.tables), None)
    own = [play.tables[play.sat[player.id][-1]] for player in room.seats(device) if player.id in play.sat]
    live = [(table.turn, table.id) for table in own if table.turn]
    # Watching a table while waiting for the next round must not cost a player their own.
    if watching in play.tables and (not live or watching in play.rounds[-1]):
        return watching
    if live:
        return next((table for turn, table in live if room.owners.get(turn.player) == device), live[0][1])
    if play.rounds and len(play.rounds[-1]) == 1:
        return play.rounds[-1][0]
    return max((table.id for table in own), default=None)


def view(room: Room, device: str | None = None, table_id: int | None = None) -> View:
    game = game_of(room.settings)
    table = room.play.tables.get(table_id or 0)
    if game.many_tables and not room.is_host(device):
        ids = {*room.play.members.get(table_id or 0, ()), *(player.id for player in room.seats(device))}
        players = [room.players[player] for player in sorted(ids)]
    else:
        players = list(room.players.values())
    return View(
        code=room.code,
        game=game.name,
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
        party=news.summary(room) if game.many_tables else None,
    )


def welcome(
    room: Room, device: str, table_id: int | None, *, seq: int, notes: list[Note], now: int, build: str
) -> Welcome:
    host, charges = room.is_host(device), room.charges(device)
    party = game_of(room.settings).many_tables
    return Welcome(
        you=[player.id for player in charges if not player.benched],
        benched=[player.id for player in charges if player.benched],
        host=host,
        seq=seq,
        room=view(room, device, table_id),
        claims=[
            SeatClaim(player, seats.pin(by)) for player, by in room.claims.items() if host or by == device
        ],
        standings=news.standings(room, charges) if party else [],
        notes=notes,
        now=now,
        build=build,
    )


def digest(room: Room, *, overview: bool) -> Digest | None:
    if not game_of(room.settings).many_tables:
        return None
    return Digest(news.summary(room), news.overview(room) if overview else None)


def open_table(room: Room) -> OpenTable | None:
    """The room's line on the home page, while it wants players."""
    settings = room.settings
    if not settings.listed or room.locked or room.phase != "lobby" or len(room.players) >= settings.seats:
        return None
    host = next((player.name for player in room.players.values() if player.host), "")
    return OpenTable(room.code, game_of(settings).name, host, len(room.players), settings.seats)
