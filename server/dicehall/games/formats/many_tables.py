"""Rounds of tables that play at once. A guest hears one table, and gets a summary of the rest."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from functools import cache

from dicehall.games.formats.base import EVERYONE, Audience, Format, G_co, Seating
from dicehall.games.private import Private
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Event, MoveMade, Player, Table, TableEvent
from dicehall_protocol.messages import Dealt
from dicehall_protocol.party import Named, RoundBegan, Summary
from dicehall_protocol.room import (
    Collected,
    Finished,
    Joined,
    Left,
    Reopened,
    Seated,
    TableEnded,
    TurnBegan,
    Updated,
)

_PODIUM = 3


class ManyTables(Format[G_co]):
    """A subclass says who sits where, what follows a round, and who came first."""

    small_room = False

    @abstractmethod
    def round_ended(self, room: Room, context: Context) -> Decision: ...

    @abstractmethod
    def ranking(self, room: Room) -> list[int]:
        """Of a finished game, best first."""

    def deal(self, room: Room, seating: Seating, context: Context) -> Decision:
        yield RoundBegan(len(room.play.rounds) + 1, context.now)
        yield from super().deal(room, seating, context)

    def table_ended(self, room: Room, table: Table, context: Context) -> Decision:
        if not room.play.steps:
            yield from self.round_ended(room, context)

    def apply(self, room: Room, event: Event) -> None:
        if type(event) is RoundBegan:
            room.play.rounds.append([])
        elif type(event) is Dealt:
            room.play.rounds[-1].append(event.table)
        self.game.apply(room, event)

    def hearers(self, room: Room, event: Event) -> Audience:
        if isinstance(event, TableEvent):
            return _at_table(event.table)
        match event:
            case Updated(player):
                return Audience(hosts=True, tables=tuple(room.play.sat.get(player.id, ())))
            case Collected():
                return Audience(hosts=True, devices=(room.owners.get(event.player), *room.helpers))
            case Joined() | Left():
                return Audience(hosts=True)
        return EVERYONE

    def readers(self, table: int | None) -> Audience:
        return EVERYONE if table is None else _at_table(table)

    def outdated(self, room: Room, event: Event) -> Audience | None:
        if type(event) is TurnBegan or isinstance(event, MoveMade):
            # A device with seats at two tables is shown the one that waits for it.
            device = room.owners.get(event.player)
            several = device and len(room.devices[device].players) > 1
            return Audience(devices=(device,)) if several and _at_two_tables(room, device) else None
        if type(event) is Seated:
            return movers(room, [event.player])._replace(tables=(event.table,))
        if isinstance(event, TableEvent):
            return movers(room, room.play.members[event.table]) if isinstance(event, TableEnded) else None
        match event:
            case RoundBegan() | Finished() | Reopened():
                return EVERYONE
            case Updated(player) if player.gone:
                return Audience(tables=tuple(room.play.sat[player.id]))  # their chat may have to go
            case Updated(player):
                return Audience(devices=(room.owners.get(player.id),))
        return None

    def table_in_sight(self, room: Room, device: str | None, watching: int | None) -> int | None:
        play = room.play
        own = [play.tables[play.sat[player.id][-1]] for player in room.seats(device) if player.id in play.sat]
        live = [(table.turn, table.id) for table in own if table.turn]
        # Watching a table while waiting for the next round must not cost a player their own.
        if watching in play.tables and (not live or watching in play.rounds[-1]):
            return watching
        if live:
            return next((table for turn, table in live if room.owners.get(turn.player) == device), live[0][1])
        if play.rounds and len(play.rounds[-1]) == 1:
            return play.rounds[-1][0]
        return max((table.id for table in own), default=None)

    def players_in_sight(self, room: Room, device: str | None, table: int | None) -> list[Player]:
        if room.is_host(device):
            return list(room.players.values())
        ids = {*room.play.members.get(table or 0, ()), *(player.id for player in room.seats(device))}
        return [room.players[player] for player in sorted(ids)]

    def chat_table(self, room: Room, device: str | None) -> int | None:
        if room.is_host(device):
            return None
        table = self.table_in_sight(room, device, None)
        if not any(table in room.play.sat.get(player.id, ()) for player in room.seats(device)):
            message = "At a party you chat with your own table, while you sit at one."
            raise Refused("no_table", message, "chat_needs_table")
        return table

    def summary(self, room: Room) -> Summary:
        play = room.play
        tables = play.rounds[-1] if play.rounds else []
        podium = self.ranking(room)[:_PODIUM] if room.phase == "finished" else []
        return Summary(
            guests=len(room.players),
            people=room.roster.people,
            guest_list=room.invited.summary(),
            round=len(play.rounds),
            final=len(tables) == 1,
            tables=len(tables),
            ended=len(tables) - len(play.steps),
            next_at=play.next_round_at,
            best=None,
            podium=[named(room, player) for player in podium],
        )

    def tables_affected(self, room: Room, event: Event) -> Iterable[int] | None:
        if isinstance(event, Updated):
            return room.play.sat.get(event.player.id, [])[-1:]
        return () if isinstance(event, Private | Joined | Left | Collected) else None


def named(room: Room, player: int) -> Named:
    return Named(player, room.players[player].name, room.players[player].bot is not None)


def movers(room: Room, players: Collection[int]) -> Audience:
    """Whoever moves for these players."""
    hosted = any(room.players[player].hosted for player in players)
    return Audience(hosts=hosted, devices=tuple(room.owners.get(player) for player in players))


@cache  # nearly every event asks
def _at_table(table: int) -> Audience:
    return Audience(tables=(table,))


def _at_two_tables(room: Room, device: str | None) -> bool:
    sat = room.play.sat
    return len({sat[player.id][-1] for player in room.seats(device) if player.id in sat}) > 1
