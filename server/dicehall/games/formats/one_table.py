"""Everyone sits at one table, and hears all that happens."""

from typing import Any

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.formats.base import EVERYONE, Audience, Format, Seating
from dicehall.games.game import Game
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Event, RoomSettings, Table

TABLE = 1


class OneTable(Format[Game[Any, Any]]):
    small_room = True

    def complete(self, settings: RoomSettings) -> RoomSettings:
        if settings.seats > (most := self.most_in_small_room):
            message = f"This game has at most {most} seats at a table. {self.game.for_more_seats}"
            raise Refused("bad_settings", message.strip(), "too_many_seats", most=most)
        completed: RoomSettings = self.game.complete(settings)
        return replace(completed, turn_seconds=completed.turn_seconds or 0)

    def seating(self, room: Room) -> Seating:
        return {TABLE: [player.id for player in room.in_order() if not player.benched]}

    def allows(self, seating: Seating) -> bool:
        return list(seating) == [TABLE]

    def table_ended(self, room: Room, table: Table, context: Context) -> Decision:
        return turns.finish(room, self.game.winners(table), context)

    def hearers(self, room: Room, event: Event) -> Audience:
        return EVERYONE

    def readers(self, table: int | None) -> Audience:
        return EVERYONE

    def outdated(self, room: Room, event: Event) -> None:
        return None

    def table_in_sight(self, room: Room, device: str | None, watching: int | None) -> int | None:
        return TABLE if room.play.tables else None
