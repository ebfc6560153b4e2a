"""What becomes of the shelf when a limit or the host ends the play."""

from typing import cast

from dicehall.games.mooncake import places, throws
from dicehall.games.state import Decision, Room
from dicehall_protocol.mooncake import Awarded, Bowl, Mark, MooncakeSettings


def settle(room: Room, bowl: Bowl, settings: MooncakeSettings, best: Mark) -> Decision:
    """The closing lap is over, and `best` was its best throw."""
    if settings.ending == "winner_take_all":
        yield from throws.sweep(bowl, best, settings.ending)
        return
    yield from throws.award_open_grand(bowl, best, settings.ending)
    if settings.ending == "share":
        yield from _share(room, bowl, settings)


def _share(room: Room, bowl: Bowl, settings: MooncakeSettings) -> Decision:
    players = places.ranked(bowl.order, bowl.sharing, bowl.showdown)
    if settings.prizes is not None:  # a real prize that went to a bot would only be left over
        players = [player for player in players if not room.players[player].bot] or players
    held = {player: _prizes_held(room, player) for player in players}
    for line, prize in enumerate(bowl.stock):
        for _ in range(bowl.left[line]):
            player = min(players, key=held.__getitem__)  # the first of equals threw best
            held[player] += 1
            yield Awarded(bowl.id, player, prize.tier, line, None, "share")


def _prizes_held(room: Room, player: int) -> int:
    """A guest who was moved keeps what they won at their former table."""
    bowls = (cast("Bowl", room.play.tables[table]) for table in room.play.sat[player])
    return sum(len(bowl.won.get(player, ())) + (bowl.holder == player) for bowl in bowls)
