"""What a host's settings would mean, shown before the start."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from dicehall.games.formats import dealing
from dicehall.games.formats.playoffs import require_playable
from dicehall.games.mooncake import stock
from dicehall.games.mooncake.settings import check_first_round
from dicehall.games.mooncake.timetable import rounds_after, timetable
from dicehall.rules.mooncake import RULE_SETS
from dicehall.rules.mooncake_odds import expected_throws
from dicehall_protocol import Refused
from dicehall_protocol.api import Plan
from dicehall_protocol.mooncake import MAX_AT_BOWL, MooncakeSettings


def plan(settings: MooncakeSettings, players: int, cards: Sequence[int] = ()) -> Plan:
    """`cards` says how many of the players hold each table card."""
    if not settings.table_size:
        rounds, stocks, left_over = [[players]], [stock.listed(settings)], []
    else:
        rounds = _rounds(settings, settings.table_size, players, cards)
        check_first_round(settings, len(rounds[0]))
        banquet = settings.playoffs == "banquet"
        stocks = stock.for_round(settings, banquet, len(rounds[0]) if banquet else 1)[1]
        left_over = stock.first_round(settings, len(rounds[0]))[1] if banquet else []
    at_table = rounds[-1 if settings.playoffs == "heats" else 0][0]
    counts = stock.awards_by_tier(stocks[0])
    throws = expected_throws(counts, RULE_SETS[settings.rules], settings.out_of_bowl / 100)
    if settings.last_lap and settings.steals:
        throws += at_table
    times = timetable(settings, rounds, counts) if settings.table_size else None
    return Plan(rounds, stocks, left_over, round(throws, 1), round(throws / at_table, 1), times)


def _rounds(settings: MooncakeSettings, size: int, people: int, holders: Sequence[int]) -> list[list[int]]:
    if sum(holders) > people:
        raise Refused(
            "bad_settings", "More people hold table cards than there are players.", "too_many_cards"
        )
    sizes = dealing.Sizes(size, MAX_AT_BOWL, settings.tables)
    firsts = accumulate(holders, initial=0)
    cards = {card: range(*span) for card, span in enumerate(pairwise(firsts), 1)}
    bots = (
        min(dealing.empty_places(cards, people, sizes), settings.seats - people) if settings.fill_bots else 0
    )
    players = people + max(0, bots)
    require_playable(players, sizes)
    first = dealing.deal(cards, [(player,) for player in range(players)], (), sizes)
    seats = [len(table) for table in first.values()]
    return [seats, *rounds_after(settings, 1, seats)]
