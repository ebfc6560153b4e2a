"""The prizes of a round across all its bowls: what is left, and what has just been won."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

from dicehall.games.formats.many_tables import named
from dicehall.games.state import Room
from dicehall_protocol.mooncake import Bowl, Prize
from dicehall_protocol.party import Stocked, Win

_WINS_SHOWN = 3
_RECENT_MS = 3000
_TITLE = (Prize(1, "", 1),)


def stock_and_left(bowls: Sequence[Bowl]) -> tuple[list[Stocked], list[int]]:
    """Each item, best first, and how many of it can still be won."""
    stocked: Counter[tuple[int, str]] = Counter()
    left: Counter[tuple[int, str]] = Counter()
    for bowl in bowls:
        if bowl.contest == "heat":
            continue
        grand = [(prize, prize.count * (bowl.holder is None)) for prize in bowl.grand or _TITLE]
        for prize, count in (*grand, *zip(bowl.stock, bowl.left, strict=True)):
            stocked[prize.tier, prize.name] += prize.count
            left[prize.tier, prize.name] += count if bowl.stage != "over" else 0
    items = sorted(stocked, key=lambda item: item[0])
    return [Stocked(*item, stocked[item]) for item in items], [left[item] for item in items]


def latest_wins(room: Room, bowls: Sequence[Bowl]) -> list[Win]:
    """The best few of the last moments, from each bowl's latest throw. Grand Prizes are told as feats."""
    found = [
        (thrown, bowl, won)
        for bowl in bowls
        if (thrown := bowl.thrown)
        and (won := bowl.won.get(thrown.player))
        and bowl.stock[won[-1]].tier == thrown.tier
    ]
    since = max((thrown.at for thrown, _, _ in found), default=0) - _RECENT_MS
    recent = (each for each in found if each[0].at >= since)
    best = nlargest(_WINS_SHOWN, recent, key=lambda each: (-(each[0].tier or 0), each[0].at))
    return [
        Win(named(room, thrown.player), bowl.number, prize.tier, prize.name, len(won))
        for thrown, bowl, won in best
        for prize in [bowl.stock[won[-1]]]
    ]
