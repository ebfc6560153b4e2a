"""Fold a bowl's events into it."""

from copy import deepcopy

from dicehall.games import turns
from dicehall.games.mooncake.stock import GRAND
from dicehall.games.mooncake.throws import SHOWDOWNS, mark_of
from dicehall.games.state import Room
from dicehall_protocol import mooncake as events
from dicehall_protocol.base import TableEvent
from dicehall_protocol.mooncake import Bowl


def apply(room: Room, bowl: Bowl, event: TableEvent) -> None:
    if type(event) is events.Thrown:
        turns.set_turn(room, bowl, None)
        _thrown(bowl, event)
    elif type(event) is events.Awarded:
        _awarded(bowl, event)
    else:
        _between_throws(room, bowl, event)


def _between_throws(room: Room, bowl: Bowl, event: TableEvent) -> None:
    match event:
        case events.LapBegan():
            bowl.ends_at = event.ends_at or bowl.ends_at
            bowl.lap, bowl.stage, bowl.showdown = event.lap, event.stage, {}
            bowl.order, bowl.queue, bowl.through = list(event.order), list(event.queue), list(event.through)
            bowl.waiting = [player for player in bowl.waiting if player not in event.order]
        case events.TakenBack():
            turns.set_turn(room, bowl, None)
            restored = deepcopy(event.state)
            for field in restored.__struct_fields__:  # in place, since a decision holds the bowl
                setattr(bowl, field, getattr(restored, field))
        case events.Led():
            bowl.leader = event.leader
        case events.Called():
            bowl.called = True
        case events.Seated():
            bowl.waiting.append(event.player)
            turns.take_place(room, bowl, event.player)
        case events.Unseated():
            _unseated(room, bowl, event.player)
        case events.TableEnded():
            turns.set_turn(room, bowl, None)
            bowl.stage, bowl.queue, bowl.can_take_back = "over", [], False
            bowl.ranking, bowl.through = list(event.ranking), list(event.through)


def _thrown(bowl: Bowl, event: events.Thrown) -> None:
    bowl.rolls, bowl.thrown, bowl.can_take_back = event.number, event, event.entered
    bowl.queue.remove(event.player)
    mark, best = mark_of(event), bowl.best.get(event.player)
    if bowl.stage in SHOWDOWNS:
        bowl.showdown[event.player] = mark
    elif mark.strength > (best.strength if best else 0):
        bowl.best[event.player] = mark
    if bowl.stage == "share":
        bowl.sharing[event.player] = mark
    if event.tier == GRAND:
        bowl.latest[event.player] = mark


def _awarded(bowl: Bowl, event: events.Awarded) -> None:
    if event.line is None:
        bowl.holder = event.player
        return
    if event.taken_from is None:
        bowl.left[event.line] -= 1
    else:
        bowl.won[event.taken_from].remove(event.line)
    bowl.won.setdefault(event.player, []).append(event.line)


def _unseated(room: Room, bowl: Bowl, player: int) -> None:
    bowl.can_take_back = False
    if bowl.turn and bowl.turn.player == player:
        turns.set_turn(room, bowl, None)
    for players in (bowl.order, bowl.queue, bowl.waiting):
        if player in players:
            players.remove(player)
    for marks in (bowl.best, bowl.latest, bowl.showdown, bowl.sharing):
        marks.pop(player, None)
    if bowl.leader and bowl.leader.player == player:
        bowl.leader = bowl.holder = None
