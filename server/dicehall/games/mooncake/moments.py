"""What was notable in a game of Mooncake, at one bowl or at a party."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicehall.games.mooncake.laps import bowls_of
from dicehall.games.mooncake.stock import GRAND
from dicehall.games.mooncake.throws import mark_of
from dicehall.games.state import Room
from dicehall_protocol.base import Event
from dicehall_protocol.mooncake import Awarded, Bowl, MooncakeMoment, TakenBack, Thrown

_LONG_WAIT = 100  # throws; a throw for the Grand Prize comes about once in 83
_SWEEP = 3  # prizes
_HAUL = 1.5  # times as many prizes as the others have on average


class _Throw(NamedTuple):
    thrown: Thrown
    awards: list[Awarded]  # all that were made before the next throw, to anyone


def moments(room: Room, events: Iterable[Event]) -> Iterator[MooncakeMoment]:
    throws, bowls, (champion,) = _throws(events), bowls_of(room), room.play.winners
    last = bowls[room.play.sat[champion][-1]]
    if last.contest == "final":
        yield from _overtaking(last, throws[last.id], champion)
    for table in reversed(room.play.sat[champion]):
        if bowls[table].contest == "prizes" and bowls[table].holder == champion:
            yield from _grand_prize(bowls[table], throws[table], champion)
    steals = sum(_is_steal(award) for made in throws.values() for throw in made for award in throw.awards)
    if steals > 1:
        yield MooncakeMoment("steals", count=steals)
    if last.contest == "prizes":
        if len(bowls) == 1:  # a party's summary has its best throw
            yield from _best_in_vain(last, throws[last.id])
        yield from list(_sweep(throws[last.id])) or _haul(last)


def _throws(events: Iterable[Event]) -> dict[int, list[_Throw]]:
    """By table, without those that were taken back."""
    throws: dict[int, list[_Throw]] = defaultdict(list)
    for event in events:
        if isinstance(event, Thrown):
            throws[event.table].append(_Throw(event, []))
        elif isinstance(event, Awarded):
            throws[event.table][-1].awards.append(event)
        elif isinstance(event, TakenBack):
            throws[event.table].pop()
    return throws


def _is_steal(award: Awarded) -> bool:
    return award.tier == GRAND and award.taken_from is not None and award.why != "fell_back"


def _grand_prize(bowl: Bowl, throws: list[_Throw], champion: int) -> Iterator[MooncakeMoment]:
    """How the champion came by it, or kept it."""
    moves = [(at, award) for at, throw in enumerate(throws) for award in throw.awards if award.tier == GRAND]
    at, award = moves[-1]
    later = [throw.thrown for throw in throws[at + 1 :]]
    challenges = sum(bool(each.versus) and each.tier == GRAND and each.player != champion for each in later)
    mark, table = mark_of(throws[at].thrown), None if bowl.last else bowl.number
    if _is_steal(award):
        had_it = any(earlier.player == champion for _, earlier in moves[:-1])
        yield MooncakeMoment(
            "won_back" if had_it else "steal",
            player=champion,
            other=award.taken_from,
            count=len(later),
            mark=mark,
            table=table,
        )
    elif award.why == "fell_back":
        yield MooncakeMoment("fell_back", player=champion, other=award.taken_from, mark=mark, table=table)
    elif award.why != "throw":
        return
    elif challenges:
        yield MooncakeMoment("held", player=champion, count=challenges, table=table)
    elif at >= _LONG_WAIT:
        yield MooncakeMoment("waited", player=champion, count=at, mark=mark, table=table)
    elif len(later) >= _LONG_WAIT and all(throw.thrown.player != champion for throw in throws[:at]):
        yield MooncakeMoment("first_throw", player=champion, mark=mark, table=table)


def _overtaking(final: Bowl, throws: list[_Throw], champion: int) -> Iterator[MooncakeMoment]:
    """A banquet's final that was won with the champion's last throw."""
    thrown = next((each.thrown for each in reversed(throws) if each.thrown.player == champion), None)
    if thrown and thrown.versus and thrown.versus.outcome == "beats":
        rival = thrown.versus.mark.player
        if rival != champion and final.leader == mark_of(thrown):
            yield MooncakeMoment("overtook", player=champion, other=rival, mark=mark_of(thrown))


def _best_in_vain(bowl: Bowl, throws: list[_Throw]) -> Iterator[MooncakeMoment]:
    """A throw for the Grand Prize that was better than the champion's, as house rules can allow."""
    best = max((throw.thrown for throw in throws), key=lambda thrown: thrown.strength)
    if (
        best.tier == GRAND
        and bowl.leader
        and best.player != bowl.holder
        and best.strength > bowl.leader.strength
    ):
        yield MooncakeMoment("best", player=best.player, mark=mark_of(best))


def _sweep(throws: list[_Throw]) -> Iterator[MooncakeMoment]:
    swept = [award for award in throws[-1].awards if award.why in ("ultimate", "winner_take_all")]
    if len(swept) >= _SWEEP:
        thrown = next(each.thrown for each in reversed(throws) if each.thrown.player == swept[0].player)
        yield MooncakeMoment("sweep", player=thrown.player, count=len(swept), mark=mark_of(thrown))


def _haul(bowl: Bowl) -> Iterator[MooncakeMoment]:
    counts = {player: len(bowl.won.get(player, ())) + (bowl.holder == player) for player in bowl.ranking}
    first, *others = sorted(counts, key=counts.__getitem__, reverse=True)
    rest = [counts[other] for other in others]
    if rest and counts[first] > rest[0] and counts[first] >= max(_SWEEP, _HAUL * sum(rest) / len(rest)):
        yield MooncakeMoment("haul", player=first, count=counts[first])
