"""An index of a room's players, so that an arrival or a view costs the same in a room of any size."""

from bisect import insort
from collections.abc import Iterable
from typing import TypeVar

from dicehall.games.text import look_of
from dicehall_protocol.base import Player

K = TypeVar("K")


class Roster:
    """It is never stored. A room builds it when first asked, and `fold` keeps it current."""

    def __init__(self, players: Iterable[Player]) -> None:
        self.people = 0  # neither bots nor gone
        self.hosted: set[int] = set()
        self.by_look: dict[str, list[int]] = {}  # of the name; whoever has left a finished game frees theirs
        self.by_card: dict[int, list[int]] = {}  # each table card's holders, in the order that they came
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.people += not player.bot and not player.gone
        if player.hosted:
            self.hosted.add(player.id)
        if player.bot or not player.gone:
            insort(self.by_look.setdefault(look_of(player.name), []), player.id)
        if player.card:
            insort(self.by_card.setdefault(player.card, []), player.id)

    def remove(self, player: Player) -> None:
        self.people -= not player.bot and not player.gone
        self.hosted.discard(player.id)
        if player.bot or not player.gone:
            _drop(self.by_look, look_of(player.name), player.id)
        if player.card:
            _drop(self.by_card, player.card, player.id)


def _drop(index: dict[K, list[int]], key: K, player: int) -> None:
    index[key].remove(player)
    if not index[key]:
        del index[key]
