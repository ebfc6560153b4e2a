"""The course of one bowl: laps, limits, showdowns and its end."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.game import NewTable
from dicehall.games.mooncake import clock, endings, places, throws
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.mooncake.stock import GRAND
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol.messages import Dealt
from dicehall_protocol.mooncake import (
    FINAL_LAPS,
    Bowl,
    Called,
    Contest,
    LapBegan,
    MooncakeSettings,
    Prize,
    Stage,
    TableEnded,
    Thrown,
    Unseated,
)


def settings_of(room: Room) -> MooncakeSettings:
    return cast("MooncakeSettings", room.settings)


def bowls_of(room: Room) -> dict[int, Bowl]:
    return cast("dict[int, Bowl]", room.play.tables)


def deal(
    room: Room,
    table: NewTable,
    context: Context,
    *,
    contest: Contest,
    prizes: Sequence[Prize],
    tables: int,
) -> Decision:
    settings = settings_of(room)
    stock = tuple(prize for prize in prizes if prize.tier != GRAND)
    minutes = settings.limit_minutes if contest == "prizes" else 0
    state = Bowl(
        id=table.id,
        order=table.order,
        round=len(room.play.rounds) or 1,
        number=table.number,
        contest=contest,
        last=tables == 1,
        laps={"prizes": settings.limit_laps, "heat": settings.heat_throws, "final": FINAL_LAPS}[contest],
        places=min(settings.advance, len(table.order) - 1) if contest == "heat" else 1,
        ends_at=context.now + minutes * 60_000 if minutes else None,
        grand=tuple(prize for prize in prizes if prize.tier == GRAND),
        stock=stock,
        left=[prize.count for prize in stock],
    )
    yield Dealt(table.id, state)
    bowl = bowls_of(room)[table.id]
    yield _play_lap(room, bowl, tables)
    yield from _pass_dice(room, bowl, context)
    yield from forfeit(room, bowl, context)


def throw(room: Room, step: int, context: Context) -> Decision:
    table, player = turns.at_step(room, step)
    hand = turns.mover(room, player, context)
    yield from turns.relieve_stand_in(player, hand)

    bowl, settings = cast("Bowl", table), settings_of(room)
    draw = context.dice(room.key, bowl.id, bowl.rolls + 1)
    void = draw.spill < settings.out_of_bowl
    thrown = throws.read(bowl, settings, draw.faces, void=void, hand=hand, now=context.now)
    yield from play(room, bowl, thrown, context)


def play(room: Room, bowl: Bowl, thrown: Thrown, context: Context) -> Decision:
    """A throw, and all that follows from it up to the next turn."""
    settings = settings_of(room)
    yield thrown
    yield from throws.reward(bowl, settings, thrown)

    emptied = bowl.stage == "play" and bowl.holder is not None and not any(bowl.left)
    if emptied and settings.last_lap and settings.steals and not throws.is_ultimate(thrown, settings):
        order = everyone_at(bowl)
        following = order.index(thrown.player) + 1
        yield _lap(bowl, "last_lap", order[following:] + order[:following])
    elif emptied or throws.is_ultimate(thrown, settings):
        yield _end(room, bowl)
    yield from _pass_dice(room, bowl, context)


def call(room: Room, bowl: Bowl, context: Context) -> Decision:
    """The ending follows the lap, so that all have had as many throws; at once if it is not begun."""
    if can_call(bowl):
        yield Called(bowl.id, context.now)
        if bowl.queue == bowl.order:
            yield _close(room, bowl)
            yield from _pass_dice(room, bowl, context)


def can_call(bowl: Bowl) -> bool:
    return bowl.contest == "prizes" and bowl.stage == "play" and not bowl.called


def has_lap_to_come(bowl: Bowl) -> bool:
    return bowl.stage == "play" and (bowl.contest == "prizes" or bowl.lap < bowl.laps)


def can_spare(bowl: Bowl, player: int) -> bool:
    """A table keeps its leader, and at least two players."""
    leads = bowl.leader is not None and bowl.leader.player == player
    players = everyone_at(bowl)
    return bowl.stage == "play" and player in players and len(players) > 2 and not leads


def unseat(room: Room, bowl: Bowl, player: int, context: Context) -> Decision:
    yield Unseated(bowl.id, player, context.now)
    if bowl.turn is None:
        yield from _pass_dice(room, bowl, context)


def forfeit(room: Room, bowl: Bowl, context: Context) -> Decision:
    """Those who were removed leave a party's final, even in the lead, so that none wins it as a bot."""
    if room.play.rules_version < 2 or not (bowl.last and room.play.rounds):
        return
    for player in everyone_at(bowl):
        if room.players[player].gone and len(everyone_at(bowl)) > 1 and bowl.stage != "over":
            led = bowl.leader is not None and bowl.leader.player == player
            yield Unseated(bowl.id, player, context.now)
            if led:
                yield from throws.pass_on_lead(bowl, settings_of(room))
            if bowl.turn is None:
                yield from _pass_dice(room, bowl, context)


def pass_on_place(room: Room, bowl: Bowl) -> Decision:
    """Once a table is over, the place of someone who has left goes to the next person there."""
    if (through := places.going_on(room, bowl, bowl.ranking)) != tuple(bowl.through):
        yield TableEnded(bowl.id, tuple(bowl.ranking), through)


def _pass_dice(room: Room, bowl: Bowl, context: Context) -> Decision:
    if bowl.stage != "over" and not bowl.queue:
        yield from _after_lap(room, bowl, context)
    if bowl.stage != "over":
        yield turns.begin_turn(room, bowl, bowl.queue[0], context)


def _after_lap(room: Room, bowl: Bowl, context: Context) -> Decision:
    limit = 0 < bowl.laps <= bowl.lap
    if bowl.stage == "last_lap":
        yield _end(room, bowl) if bowl.holder else _close(room, bowl)
    elif bowl.stage == "play" and bowl.contest == "prizes":
        # A lap can end during a pause, if its last player is unseated. The clock stands still.
        late = bowl.ends_at is not None and (room.play.paused_at or context.now) >= bowl.ends_at
        tables = len(room.play.rounds[-1]) if room.play.rounds else 1
        yield _close(room, bowl) if limit or late or bowl.called else _play_lap(room, bowl, tables)
    elif bowl.stage == "play" and not limit:
        yield _lap(bowl, "play")
    else:
        yield from _award_places(room, bowl)


def _play_lap(room: Room, bowl: Bowl, tables: int) -> LapBegan:
    return replace(_lap(bowl, "play"), ends_at=clock.limit(room, settings_of(room), bowl, tables))


def _close(room: Room, bowl: Bowl) -> LapBegan | TableEnded:
    """Begin the closing lap, unless it would have nothing to decide."""
    ending = settings_of(room).ending
    return _end(room, bowl) if ending == "leave" and bowl.holder else _lap(bowl, ending)


def _award_places(room: Room, bowl: Bowl) -> Decision:
    """The best throws take the places, and a tie at the cut is thrown off."""
    marks = bowl.best if bowl.stage == "play" else bowl.showdown
    contenders = places.eligible(room, bowl) if bowl.stage == "play" else list(bowl.showdown)
    settings = settings_of(room)
    ending = settings.ending if bowl.contest == "prizes" else None
    showdown: Stage = "winner_take_all" if ending == "winner_take_all" else "throw_off"
    if bowl.last and not any(player in marks for player in contenders) and len(contenders) < 2:
        yield _lap(bowl, showdown)  # all who had a throw to show have forfeited
        return
    remaining = places.on_offer(bowl) - len(bowl.through)
    clear, tied = places.cut(contenders, marks, min(remaining, len(contenders)))
    through = [*bowl.through, *clear]
    if tied and bowl.stage == "share" and bowl.holder:
        through, tied = tied, []  # the best throw takes nothing that a throw-off must settle
    if tied:
        yield _lap(bowl, showdown, tied, through)
    elif bowl.contest == "heat":
        yield _end(room, bowl, through)
    else:
        best = marks[through[0]]
        yield from endings.settle(room, bowl, settings, best) if ending else throws.sweep(bowl, best, "final")
        yield _end(room, bowl)


def _lap(bowl: Bowl, stage: Stage, queue: list[int] | None = None, through: Sequence[int] = ()) -> LapBegan:
    joining = bowl.waiting if queue is None or stage == "last_lap" else []
    order = (*bowl.order, *joining)
    return LapBegan(bowl.id, bowl.lap + 1, stage, order, tuple(queue or order), tuple(through))


def _end(room: Room, bowl: Bowl, through: Sequence[int] = ()) -> TableEnded:
    ahead = list(through) if bowl.holder is None else [bowl.holder]
    rest = (player for player in everyone_at(bowl) if player not in ahead)
    ranking = ahead + places.ranked(rest, bowl.best, bowl.showdown)
    return TableEnded(bowl.id, tuple(ranking), places.going_on(room, bowl, ranking))
