"""A family's game: one bowl, which takes more people than a party's table does."""

from dicehall.games.formats.one_table import OneTable
from dicehall.games.mooncake.game import Mooncake
from dicehall.games.mooncake.laps import settings_of
from dicehall.games.state import Room
from dicehall_protocol.mooncake import MAX_AT_ONE_BOWL


class OneBowl(OneTable):
    def __init__(self) -> None:
        super().__init__(Mooncake())
        self.most_in_small_room = MAX_AT_ONE_BOWL

    def bots_needed(self, room: Room, people: int, asked: int | None) -> int:
        return min(super().bots_needed(room, people, asked), max(0, self.table_size(room) - people))

    def table_size(self, room: Room) -> int:
        settings = settings_of(room)
        return min(settings.fill_to or settings.seats, settings.seats)
