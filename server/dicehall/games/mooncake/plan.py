"""What a host's settings would mean, shown before the start."""

from collections.abc import Sequence

from dicehall.games.mooncake import seating, stock
from dicehall.games.mooncake.party import contests, table_size
from dicehall.rules.mooncake import RULE_SETS
from dicehall.rules.mooncake_odds import expected_throws
from dicehall_protocol import Refused
from dicehall_protocol.api import Plan
from dicehall_protocol.mooncake import MooncakeSettings


def plan(settings: MooncakeSettings, players: int, cards: Sequence[int] = ()) -> Plan:
    """`cards` says how many of the players hold each table card."""
    if not settings.table_size:
        rounds, stocks, left_over = [[players]], [stock.listed(settings)], []
    else:
        rounds = _rounds(settings, players, cards)
        banquet = settings.playoffs == "banquet"
        stocks = contests(settings, banquet, len(rounds[0]) if banquet else 1)[1]
        left_over = stock.first_round(settings, len(rounds[0]))[1] if banquet else []
    at_table = rounds[-1 if settings.playoffs == "heats" else 0][0]
    counts = [sum(prize.count for prize in stocks[0] if prize.tier == tier) for tier in stock.TIERS[1:]]
    throws = expected_throws([1, *counts], RULE_SETS[settings.rules], settings.out_of_bowl / 100)
    if settings.last_lap and settings.steals:
        throws += at_table
    return Plan(rounds, stocks, left_over, round(throws, 1), round(throws / at_table, 1))


def _rounds(settings: MooncakeSettings, people: int, holders: Sequence[int]) -> list[list[int]]:
    if sum(holders) > people:
        raise Refused("bad_settings", "More people hold table cards than there are players.")
    size = table_size(settings)
    cards = list(enumerate(card for card, count in enumerate(holders, 1) for _ in range(count)))
    bots = (
        min(seating.empty_places(cards, people, size), settings.seats - people) if settings.fill_bots else 0
    )
    players = people + max(0, bots)
    if players < 2:
        raise Refused("too_few_players", "A party needs at least two players.")
    first = seating.deal_first(cards, [(player,) for player in range(players)], (), size)
    rounds = [[len(table) for table in first.values()]]
    while len(rounds[-1]) > 1:
        champions_only = settings.playoffs == "banquet" and len(rounds) == 1
        players = sum(1 if champions_only else min(settings.advance, seats - 1) for seats in rounds[-1])
        rounds.append(seating.even_sizes(players, seating.tables_for(players, size)))
    return rounds
