"""Who is owed what, once a game is over."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.games.mooncake import stock
from dicehall.games.mooncake.laps import bowls_of, settings_of
from dicehall.games.state import Room
from dicehall_protocol.api import Handout, HandoutItem, Winnings
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.room import Tick


def winnings(room: Room, player: int, but_at: int | None = None) -> list[Prize]:
    won: list[Prize] = []
    for bowl in (bowls_of(room)[table] for table in room.play.sat[player] if table != but_at):
        if bowl.holder == player:
            won += bowl.grand
        won += (replace(bowl.stock[line], count=1) for line in bowl.won.get(player, ()))
    return stock.gather(won)


def handout(room: Room) -> Handout:
    """From the room as it stood when the game finished, so nobody is ticked off yet."""
    stocked, left_over = _stocked(room)
    for bowl in bowls_of(room).values():
        for prize, left in zip(bowl.stock, bowl.left, strict=True):
            left_over[stock.item_of(prize)] += left
    people: list[Winnings] = []
    won: Counter[stock.Item] = Counter()
    for player, tables in room.play.sat.items():
        prizes = winnings(room, player)
        if room.players[player].bot:
            left_over += stock.tally(prizes)
        else:
            won += stock.tally(prizes)
            first = [bowl.number for table in tables if (bowl := bowls_of(room)[table]).round == 1][-1]
            people.append(Winnings(player, room.players[player].name, first, prizes, collected=False))
    items = [
        HandoutItem(prize.tier, prize.name, prize.count, won[item], left_over[item], prize.value)
        for prize in stock.gather(stocked)
        for item in [stock.item_of(prize)]
    ]
    people.sort(key=lambda person: (person.table, person.player))
    settings = settings_of(room)
    return Handout(
        code=room.code,
        game=room.games,
        games=room.games,
        people=people,
        items=items,
        rehearsal=room.play.rehearsal,
        at=room.play.finished_at or 0,
        title=settings.title,
        currency=settings.currency,
        rules=settings.rules,
        tier_names=settings.tier_names,
    )


class Since(NamedTuple):
    """What has changed in the room since a game ended."""

    games: int
    ticks: dict[int, Tick | None]  # one from an earlier release has no details
    names: dict[int, str]


def since(room: Room, game: int, players: Collection[int] | None = None) -> Since:
    """For everyone, or only these players."""
    collected, ticks = room.collected.get(game, set()), room.ticks.get(game, {})
    ticked = sorted(collected if players is None else collected.intersection(players))
    renamed = room.corrected.keys() if players is None else room.corrected.keys() & players
    names = {player: room.corrected[player] for player in renamed}
    return Since(max(room.results(), default=0), {player: ticks.get(player) for player in ticked}, names)


def brought_up_to_date(listed: Handout, changes: Since) -> Handout:
    people = [
        replace(
            person,
            name=changes.names.get(person.player, person.name),
            collected=person.player in changes.ticks,
            tick=changes.ticks.get(person.player),
        )
        for person in listed.people
    ]
    return replace(listed, games=changes.games, people=people)


def _stocked(room: Room) -> tuple[list[Prize], Counter[stock.Item]]:
    """All that the host put up, and what of it was never dealt. The tables' own books are not asked."""
    settings = settings_of(room)
    prizes = stock.listed(settings)
    if not settings.table_size or settings.playoffs == "heats":
        return prizes, Counter()
    tables = len(room.play.rounds[0])
    copies = 1 if stock.is_split(settings) else tables
    return [*prizes * copies, *settings.final_prizes], stock.tally(stock.first_round(settings, tables)[1])
