"""Who is owed what, once a game is over."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from dicehall.games.mooncake import stock
from dicehall.games.mooncake.laps import bowls_of, settings_of
from dicehall.games.state import Room
from dicehall_protocol.api import Handout, HandoutItem, Winnings
from dicehall_protocol.mooncake import Prize


def winnings(room: Room, player: int, but_at: int | None = None) -> list[Prize]:
    won: list[Prize] = []
    for bowl in (bowls_of(room)[table] for table in room.play.sat[player] if table != but_at):
        if bowl.holder == player:
            won += bowl.grand
        won += (replace(bowl.stock[line], count=1) for line in bowl.won.get(player, ()))
    return stock.gather(won)


def handout(
    room: Room, *, games: int, collected: Collection[int], names: Mapping[int, str] | None = None
) -> Handout:
    """From the room as it stood when the game finished, with the `names` that were corrected since."""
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
            name = (names or {}).get(player, room.players[player].name)
            people.append(Winnings(player, name, first, prizes, player in collected))
    items = [
        HandoutItem(prize.tier, prize.name, prize.count, won[item], left_over[item], prize.value)
        for prize in stock.gather(stocked)
        for item in [stock.item_of(prize)]
    ]
    people.sort(key=lambda person: (person.table, person.player))
    return Handout(room.code, room.games, games, people, items, room.play.rehearsal)


def _stocked(room: Room) -> tuple[list[Prize], Counter[stock.Item]]:
    """All that the host put up, and what of it was never dealt. The tables' own books are not asked."""
    settings = settings_of(room)
    prizes = stock.listed(settings)
    if not settings.table_size or settings.playoffs == "heats":
        return prizes, Counter()
    tables = len(room.play.rounds[0])
    copies = 1 if stock.is_split(settings) else tables
    return [*prizes * copies, *settings.final_prizes], stock.tally(stock.first_round(settings, tables)[1])
