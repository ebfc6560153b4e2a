"""The codes that guests show for their prizes, and the ticks that say that they have had them."""

import hmac
import re
import unicodedata

from dicehall.games.helpers import require_helper
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import Collect
from dicehall_protocol.room import Collected

_CHECK_DIGITS = 4
_GAMES_SEARCHED = 10  # each makes it a little likelier that a mistyped code fits


def code_of(room: Room, game: int, player: int) -> str:
    """The player's number, so that no two codes are alike, then digits that only the room can work out."""
    digest = hmac.digest(room.handout_key.encode(), f"ticket {game} {player}".encode(), "sha256")
    return f"{player}{int.from_bytes(digest) % 10**_CHECK_DIGITS:0{_CHECK_DIGITS}}"


def holder_of(room: Room, typed: str, device: str | None) -> tuple[int, int]:
    """The game and player of a code. Only those who hand out may ask, so guests cannot try codes."""
    require_helper(room, device)
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed))
    if room.handout_key and re.fullmatch(r"[0-9]{5,12}", code):
        player = int(code[:-_CHECK_DIGITS])
        for game in reversed(room.results()[-_GAMES_SEARCHED:]):
            if code == code_of(room, game, player):
                return game, player
    raise no_such_code()


def no_such_code() -> Refused:
    return Refused("no_player", "Nobody here has that code. Check its digits.", "no_such_code")


def collect(room: Room, command: Collect, context: Context) -> Decision:
    require_helper(room, context.device)
    room.require_result(command.game)
    if not 1 <= command.player <= room.last_player:
        raise Refused("no_player", f"There is no player {command.player} in this room.")
    if command.collected == (command.player in room.collected.get(command.game, ())):
        return
    tick = room.ticks.get(command.game, {}).get(command.player)
    if command.collected or command.id is None or (tick and tick.id == command.id):
        yield Collected(command.game, command.player, command.collected, context.now, command.id)
