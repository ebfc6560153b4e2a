"""What a party's screens are told of the tables that they do not hear."""

from msgspec.structs import replace

from dicehall.games.mooncake.handout import winnings
from dicehall.games.mooncake.laps import bowls_of
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.state import Room
from dicehall_protocol.base import Player
from dicehall_protocol.mooncake import Bowl, Led
from dicehall_protocol.party import Feat, Named, Overview, Standing, Summary, TableProgress

_FEATS_KEPT = 12
_NEWSWORTHY = 9  # four alike or better; early in a heat, any pair takes the lead


def note_feat(room: Room, event: Led) -> None:
    """For `apply`, while the bowl still shows the former leader."""
    play, bowl, mark = room.play, bowls_of(room)[event.table], event.leader
    former = bowl.leader
    if (former and former.strength >= mark.strength) or (mark.rank > _NEWSWORTHY and not bowl.last):
        return
    robbed = former if former and former.player != mark.player and bowl.contest == "prizes" else None
    feat = Feat(
        id=play.feats[0].id + 1 if play.feats else 1,
        name=room.players[mark.player].name,
        round=bowl.round,
        table=bowl.number,
        mark=mark,
        stolen_from=room.players[robbed.player].name if robbed else None,
        robbed=robbed.player if robbed else None,
    )
    play.feats = [feat, *play.feats[: _FEATS_KEPT - 1]]
    if play.best is None or mark.strength > play.best.mark.strength:
        play.best = feat


def summary(room: Room) -> Summary:
    play = room.play
    tables = play.rounds[-1] if play.rounds else []
    podium = bowls_of(room)[tables[0]].ranking[:3] if room.phase == "finished" else []
    return Summary(
        guests=len(room.players),
        round=len(play.rounds),
        final=len(tables) == 1,
        tables=len(tables),
        ended=len(tables) - len(play.steps),
        next_at=play.next_round_at,
        best=_renamed(room, play.best) if play.best else None,
        podium=[_named(room, player) for player in podium],
    )


def overview(room: Room) -> Overview:
    tables = [_progress(room, bowl) for bowl in bowls_of(room).values()]
    return Overview(tables, [_renamed(room, feat) for feat in room.play.feats])


def standings(room: Room, players: list[Player]) -> list[Standing]:
    return [_standing(room, player.id) for player in players if player.id in room.play.sat]


def _standing(room: Room, player: int) -> Standing:
    bowl = bowls_of(room)[room.play.sat[player][-1]]
    prizes = winnings(room, player)
    if bowl.stage != "over":
        return Standing(player, bowl.round, "playing", prizes)
    if player not in bowl.through:
        return Standing(player, bowl.round, "out", prizes)
    return Standing(player, bowl.round, "champion" if bowl.last else "through", prizes)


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
        turn=_named(room, turn.player) if turn else None,
        step=turn.step if turn else None,
        since=turn.since if turn else None,
        leader=_named(room, leader.player) if leader else None,
        mark=leader,
        through=[_named(room, player) for player in bowl.through],
    )


def _share_done(bowl: Bowl, left: int) -> float:
    if bowl.stage == "over":
        return 1
    if bowl.contest == "prizes":
        return 1 - left / (1 + sum(prize.count for prize in bowl.stock))
    return min(1, bowl.rolls / (bowl.laps * len(bowl.order)))


def _renamed(room: Room, feat: Feat) -> Feat:
    """A name that the host has changed or removed must leave the big screen too."""
    stolen_from = room.players[feat.robbed].name if feat.robbed else None
    return replace(feat, name=room.players[feat.mark.player].name, stolen_from=stolen_from)


def _named(room: Room, player: int) -> Named:
    return Named(player, room.players[player].name)
