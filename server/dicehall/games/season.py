"""What a finished game adds to its season, and the table that follows from the sums."""

from collections.abc import Mapping
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from dicehall.games.members import member_of
from dicehall.games.registry import game_of
from dicehall.games.state import Room
from dicehall_protocol.season import GameResult, HeadToHead, Placing, SeasonPlayer

# In a game of more people than this, nobody is reviewed or compared in pairs, and only so many are listed.
MOST_COMPARED = 24


class Sums(Struct):
    """One person's season."""

    name: str
    games: int = 0
    wins: int = 0
    score: int = 0
    best: int | None = None
    reviewed: int = 0
    skill: float = 0
    luck: float = 0
    met: dict[int, list[int]] = {}  # by member, the games ahead of them, behind and level


class Tally(Struct):
    """A season so far. It grows with its people, and not with its games."""

    games: int = 0
    first_game: int = 0
    last_game: int = 0
    people: dict[int, Sums] = {}  # by member


def to_review(end: Room) -> list[int]:
    """Whose luck is wanted, of those who played the game that has just finished."""
    people = [player for player in end.play.sat if not end.players[player].bot]
    return people if len(people) <= MOST_COMPARED else []


def result_of(end: Room, luck: Mapping[int, float | None]) -> GameResult:
    game, winners = game_of(end.settings), set(end.play.winners)
    placings = [
        Placing(
            member=member_of(player),
            name=player.name,
            bot=player.bot is not None,
            won=player.id in winners,
            score=game.score(end, player.id),
            luck=luck.get(player.id),
        )
        for player in map(end.player, end.play.sat)
    ]
    placings.sort(key=_merit, reverse=True)
    return GameResult(end.games, end.play.finished_at or 0, len(placings), placings)


def abridged(result: GameResult) -> GameResult:
    return replace(result, placings=result.placings[:MOST_COMPARED])


def add(tally: Tally, result: GameResult) -> None:
    """Count a game, unless it is counted already."""
    if result.game <= tally.last_game:
        return
    tally.games += 1
    tally.first_game, tally.last_game = tally.first_game or result.game, result.game
    people = [placing for placing in result.placings if not placing.bot]
    for placing in people:
        _add_placing(tally.people.setdefault(placing.member, Sums(placing.name)), placing)
    if len(people) <= MOST_COMPARED:
        for one, other in permutations(people, 2):
            outcome = 0 if _merit(one) > _merit(other) else 1 if _merit(one) < _merit(other) else 2
            tally.people[one.member].met.setdefault(other.member, [0, 0, 0])[outcome] += 1


def table(tally: Tally, names: Mapping[int, str]) -> list[SeasonPlayer]:
    """`names` are today's, by member. Whoever has left keeps the name under which they last played."""
    rows = [
        SeasonPlayer(
            member=member,
            name=names.get(member, sums.name),
            games=sums.games,
            wins=sums.wins,
            mean=None if sums.best is None else _mean(sums.score, sums.games),
            best=sums.best,
            reviewed=sums.reviewed,
            skill=_mean(sums.skill, sums.reviewed),
            luck=_mean(sums.luck, sums.reviewed),
            head_to_head=[HeadToHead(other, *counts) for other, counts in sums.met.items()],
        )
        for member, sums in tally.people.items()
    ]
    return sorted(rows, key=lambda row: (-row.wins, -(row.mean or 0), row.member))


def renamed(result: GameResult, names: Mapping[int, str]) -> GameResult:
    placings = [
        each if each.bot else replace(each, name=names.get(each.member, each.name))
        for each in result.placings
    ]
    return replace(result, placings=placings)


def _add_placing(sums: Sums, placing: Placing) -> None:
    sums.name = placing.name
    sums.games += 1
    sums.wins += placing.won
    if placing.score is None:
        return
    sums.score += placing.score
    sums.best = placing.score if sums.best is None else max(sums.best, placing.score)
    if placing.luck is not None:
        sums.reviewed += 1
        sums.skill += placing.score - placing.luck
        sums.luck += placing.luck


def _merit(placing: Placing) -> tuple[bool, int]:
    return placing.won, placing.score or 0


def _mean(total: float, count: int) -> float | None:
    return round(total / count, 2) if count else None
