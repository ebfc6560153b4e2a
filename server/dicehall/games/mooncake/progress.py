"""What a party's screens are told of the bowls that they do not hear."""

from typing import cast

from msgspec.structs import replace

from dicehall.games.formats.many_tables import named
from dicehall.games.mooncake import clock
from dicehall.games.mooncake.laps import bowls_of, settings_of
from dicehall.games.mooncake.overview_prizes import latest_wins, stock_and_left
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.state import Room
from dicehall_protocol.mooncake import Bowl, Feat, Feats, Led, Mark, TakenBack
from dicehall_protocol.party import Overview, TableProgress

_FEATS_KEPT = 12
_NEWSWORTHY = 9  # four alike or better; early in a heat, any pair takes the lead


def remember_feat(room: Room, event: Led) -> None:
    """For `apply`, while the bowl still shows the former leader."""
    feats, bowl, mark = _feats(room) or Feats([], None), bowls_of(room)[event.table], event.leader
    former = bowl.leader
    if (former and former.strength >= mark.strength) or not _is_newsworthy(bowl, mark):
        return
    robbed = former if former and former.player != mark.player and bowl.contest == "prizes" else None
    feat = Feat(
        id=max(feats.last_id, *(feat.id for feat in feats.latest), 0) + 1,
        name=room.players[mark.player].name,
        round=bowl.round,
        table=bowl.number,
        mark=mark,
        stolen_from=room.players[robbed.player].name if robbed else None,
        robbed=robbed.player if robbed else None,
    )
    best = feats.best if feats.best and feats.best.mark.strength >= mark.strength else feat
    room.play.shared = Feats([feat, *feats.latest[: _FEATS_KEPT - 1]], best, feat.id)


def forget_feat(room: Room, event: TakenBack) -> None:
    """For `apply`, once the bowl is as it was before the throw."""
    if (feats := _feats(room)) is None:
        return
    taken = event.state.round, event.state.number, event.thrown.number
    feats.latest = [feat for feat in feats.latest if (feat.round, feat.table, feat.mark.number) != taken]
    if feats.best and (feats.best.round, feats.best.table, feats.best.mark.number) == taken:
        leads = [
            Feat(0, "", bowl.round, bowl.number, bowl.leader, None)
            for bowl in bowls_of(room).values()
            if bowl.leader and _is_newsworthy(bowl, bowl.leader)
        ]
        feats.best = max([*reversed(feats.latest), *leads], key=lambda feat: feat.mark.strength, default=None)


def best_feat(room: Room) -> Feat | None:
    """A bot gets no credit for the throw of someone whose seat it inherited, so the next best stands."""
    feats = _feats(room)
    if feats is None or feats.best is None:
        return None
    if not _inherited(room, feats.best.mark.player):
        return _renamed(room, feats.best)
    others = (
        Feat(feats.best.id, "", bowl.round, bowl.number, mark, None)
        for bowl in bowls_of(room).values()
        for mark in (*bowl.best.values(), *bowl.showdown.values())
        if mark.rank and not _inherited(room, mark.player)
    )
    best = max(others, key=lambda feat: feat.mark.strength, default=None)
    return best and _renamed(room, best)


def overview(room: Room) -> Overview:
    tables, feats = [_progress(room, bowl) for bowl in bowls_of(room).values()], _feats(room)
    latest = [_renamed(room, feat) for feat in feats.latest] if feats else []
    bowls = [bowl for bowl in bowls_of(room).values() if bowl.round == len(room.play.rounds)]
    return Overview(tables, latest, *stock_and_left(bowls), latest_wins(room, bowls), forecast(room))


def _is_newsworthy(bowl: Bowl, mark: Mark) -> bool:
    return mark.rank <= _NEWSWORTHY or bowl.last


def forecast(room: Room) -> int | None:
    bowls = [bowls_of(room)[table] for table in room.play.rounds[-1]] if room.play.rounds else []
    return clock.forecast(room, settings_of(room), bowls)


def _inherited(room: Room, player: int) -> bool:
    return room.players[player].gone and room.players[player].bot is not None


def _feats(room: Room) -> Feats | None:
    return cast("Feats | None", room.play.shared)


def _progress(room: Room, bowl: Bowl) -> TableProgress:
    turn, leader = bowl.turn, bowl.leader
    left = sum(bowl.left) + (bowl.holder is None and bowl.contest != "heat")
    return TableProgress(
        id=bowl.id,
        round=bowl.round,
        number=bowl.number,
        contest=bowl.contest,
        stage=bowl.stage,
        players=everyone_at(bowl),
        progress=round(_share_done(bowl, left), 2),
        left=left,
        called=bowl.called,
        turn=named(room, turn.player) if turn else None,
        step=turn.step if turn else None,
        since=turn.since if turn else None,
        leader=named(room, leader.player) if leader else None,
        mark=leader,
        through=[named(room, player) for player in bowl.through],
    )


def _share_done(bowl: Bowl, left: int) -> float:
    if bowl.stage == "over":
        return 1
    if bowl.contest == "prizes":
        return 1 - left / (1 + sum(prize.count for prize in bowl.stock))
    return min(1, bowl.rolls / (bowl.laps * len(bowl.order)))


def _renamed(room: Room, feat: Feat) -> Feat:
    """A name that the host has changed or removed must leave the big screen too."""
    thrower, robbed = named(room, feat.mark.player), named(room, feat.robbed) if feat.robbed else None
    return replace(
        feat,
        name=thrower.name,
        bot=thrower.bot,
        stolen_from=robbed.name if robbed else None,
        robbed_bot=robbed.bot if robbed else False,
    )
