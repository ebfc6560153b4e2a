"""Handing out prizes: the list, the guests' codes, the helpers' link and the sheets for finance."""

import hmac
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall import spreadsheets
from dicehall.games import Room, guest_list
from dicehall.games.mooncake import tickets
from dicehall.games.mooncake.handout import Since, brought_up_to_date, handout, since
from dicehall.games.private import MakeKeys
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.past import GameEnd
from dicehall.spreadsheets.sign_off import sign_off
from dicehall.spreadsheets.xlsx_writer import sign_off_xlsx
from dicehall.web import heavy, http, invites
from dicehall.web.services import services
from dicehall_protocol import Refused
from dicehall_protocol.api import Handout, Invite, Ticket
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.sign_off import DownloadPass, SignOff

_CSV = "text/csv; charset=utf-8"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PASS_MS = 5 * 60_000


class _Query(msgspec.Struct):
    game: int | None = None
    language: str = "en"
    utc_offset: Annotated[int, msgspec.Meta(ge=-1440, le=1440)] = 0  # in minutes, for the date
    download: str = ""
    base: str | None = None
    network: str | None = None

    def __post_init__(self) -> None:
        spreadsheets.check_language(self.language)


class _SignOffFacts(NamedTuple):
    """All that the sign-off sheets are made from."""

    end: GameEnd
    since: Since
    staff: dict[int, GuestEntry]
    utc_offset: int
    language: str


async def whole_list(request: Request) -> Response:
    room, end = await _game(request)
    return await heavy.reply(request, _list, end, await room.look(lambda now: since(now, end.number)))


async def csv(request: Request) -> Response:
    language, (room, end) = http.read_query(request, _Query).language, await _game(request)
    changes, name = await room.look(lambda now: since(now, end.number)), _filename(room, end, "csv")
    return await heavy.reply(request, _csv, end, changes, language, media_type=_CSV, filename=name)


async def own_tickets(request: Request) -> Response:
    """The part of the list that is about the sender's own seats, with a code for each that has won."""
    (room, end), device = await _game(request), http.sender(request)
    own = await room.look(lambda now: [player.id for player in now.seats(device)])
    part = await _part(request, room, end, own)
    winners = [person.player for person in part.people if person.prizes]
    if winners:
        await _make_keys(room)
    codes = await room.look(lambda now: {each: tickets.code_of(now, end.number, each) for each in winners})
    links = {player: _desk_link(request, room, f"prize={code}") for player, code in codes.items()}
    found = [Ticket(player, codes[player], link.url, link.qr) for player, link in links.items()]
    return http.reply(replace(part, tickets=found))


async def look_up(request: Request) -> Response:
    room, typed = await http.room_of(request), request.path_params["ticket"]
    game, player = await room.look(lambda now: tickets.holder_of(now, typed, http.sender(request)))
    part = await _part(request, room, await services(request).archive.game(room, game), [player])
    if not part.people:
        raise tickets.no_such_code()
    return http.reply(part)


async def helper_link(request: Request) -> Response:
    """A POST makes a new link, and ends all that the old one gave."""
    room = await _hosts_room(request)
    renewal = MakeKeys(renew=request.method == "POST")
    key = await room.look(lambda now: now.helper_key, renewal, http.sender(request))
    return http.reply(_desk_link(request, room, f"helper={key}"))


async def download_pass(request: Request) -> Response:
    room = await _hosts_room(request)
    await _make_keys(room)
    until = str(services(request).worker.options.clock() + _PASS_MS)
    return http.reply(DownloadPass(await room.look(lambda now: _signed(now, until))))


async def sheets(request: Request) -> Response:
    await _hosts_room(request)
    return await heavy.reply(request, _sign_off, (await _sign_off_facts(request))[1])


async def workbook(request: Request) -> Response:
    if not await _has_pass(request):
        await _hosts_room(request)
    room, facts = await _sign_off_facts(request)
    name = _filename(room, facts.end, "xlsx")
    return await heavy.reply(request, _workbook, facts, media_type=_XLSX, filename=name)


async def _hosts_room(request: Request) -> LiveRoom:
    room = await http.room_of(request)
    await room.look(lambda now: now.require_host(http.sender(request)))
    return room


async def _game(request: Request) -> tuple[LiveRoom, GameEnd]:
    room, end = await http.finished_game(request)
    if not isinstance(end.settings, MooncakeSettings):
        raise Refused("no_game", "Only Mooncake has prizes to hand out.")
    return room, end


async def _part(request: Request, room: LiveRoom, end: GameEnd, players: Collection[int]) -> Handout:
    """A hall of phones asks at once, so they share one list that no tick outdates."""
    whole = await heavy.shared(request, _as_it_ended, end)
    part = replace(whole, people=[person for person in whole.people if person.player in players], items=[])
    return brought_up_to_date(part, await room.look(lambda now: since(now, end.number, players)))


async def _sign_off_facts(request: Request) -> tuple[LiveRoom, _SignOffFacts]:
    query, (room, end) = http.read_query(request, _Query), await _game(request)

    def see(now: Room) -> _SignOffFacts:
        staff = guest_list.entries_by_player(now)
        return _SignOffFacts(end, since(now, end.number), staff, query.utc_offset, query.language)

    return room, await room.look(see)


async def _make_keys(room: LiveRoom) -> None:
    if not await room.look(lambda now: now.handout_key):
        await room.look(lambda _: None, MakeKeys())


async def _has_pass(request: Request) -> bool:
    given, room = http.read_query(request, _Query).download, await http.room_of(request)
    until = given.partition(".")[0]
    right = await room.look(lambda now: now.handout_key and _signed(now, until))
    signed = bool(right) and hmac.compare_digest(given.encode(), right.encode())
    return signed and int(until) > services(request).worker.options.clock()


def _signed(room: Room, until: str) -> str:
    return f"{until}.{hmac.digest(room.handout_key.encode(), f'download {until}'.encode(), 'sha256').hex()}"


def _desk_link(request: Request, room: LiveRoom, fragment: str) -> Invite:
    query = http.read_query(request, _Query)
    root = invites.root_url(services(request).config, query.base or str(request.base_url), query.network)
    url = f"{root}r/{room.code}/desk#{fragment}"
    return Invite(url, invites.quick_qr(url))


def _filename(room: LiveRoom, end: GameEnd, extension: str) -> str:
    return f"{'rehearsal' if end.rehearsal else 'prizes'}-{room.code}-{end.number}.{extension}"


# These run in a child process.


def _as_it_ended(end: GameEnd) -> Handout:
    return handout(end.room())


def _list(end: GameEnd, changes: Since) -> Handout:
    return brought_up_to_date(_as_it_ended(end), changes)


def _csv(end: GameEnd, changes: Since, language: str) -> bytes:
    return spreadsheets.handout_csv(_list(end, changes), language)


def _sign_off(facts: _SignOffFacts) -> SignOff:
    listed = _list(facts.end, facts.since)
    day = (datetime.fromtimestamp(listed.at / 1000, UTC) + timedelta(minutes=facts.utc_offset)).date()
    return sign_off(listed, facts.staff, day, facts.language)


def _workbook(facts: _SignOffFacts) -> bytes:
    return sign_off_xlsx(_sign_off(facts))


ROUTES = [
    Route("/api/rooms/{code}/handout", whole_list),
    Route("/api/rooms/{code}/handout.csv", csv),
    Route("/api/rooms/{code}/handout.xlsx", workbook),
    Route("/api/rooms/{code}/sign-off", sheets),
    Route("/api/rooms/{code}/download-pass", download_pass),
    Route("/api/rooms/{code}/tickets", own_tickets),
    Route("/api/rooms/{code}/tickets/{ticket}", look_up),
    Route("/api/rooms/{code}/helper-link", helper_link, methods=["GET", "POST"]),
]
