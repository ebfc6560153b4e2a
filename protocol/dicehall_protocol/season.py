"""A room's results over many games. A person is known by `member`, which outlasts names, phones and seats."""

from msgspec import Struct


class Placing(Struct, frozen=True):
    member: int
    name: str
    bot: bool
    won: bool
    score: int | None  # points or prizes; null in a game that has neither
    luck: float | None = None  # the part of the score that the dice gave, where the coach can tell


class GameResult(Struct, frozen=True):
    game: int
    at: int
    players: int
    placings: list[Placing]  # best first; of a crowd, only the top


class HeadToHead(Struct, frozen=True):
    """In how many games a person finished ahead of this member, behind them, and level."""

    member: int
    ahead: int
    behind: int
    level: int


class SeasonPlayer(Struct, frozen=True):
    member: int
    name: str
    games: int
    wins: int  # a shared win counts for each
    mean: float | None
    best: int | None
    reviewed: int  # the games that `skill` and `luck` are the means of
    skill: float | None  # the score without its luck
    luck: float | None
    head_to_head: list[HeadToHead]


class Season(Struct, frozen=True):
    season: int
    seasons: int  # the number of the present one
    games: int
    players: list[SeasonPlayer]  # by wins, then by mean
    results: list[GameResult]  # the latest, newest first
    before: int | None  # ask with this for the results before those
