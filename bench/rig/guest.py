"""Somebody at the page, who sits down, adds a salt, and plays any legal move."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from random import Random

import httpx
import msgspec

from bench.rig.link import Link
from dicehall.rules.five_dice import DICE, ROLLS
from dicehall_protocol.api import Created
from dicehall_protocol.base import Event, Move, Phase
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import FiveDiceTable, Roll, Rolled, Score, Scored
from dicehall_protocol.messages import Error, Events, Settings, ToClient, Welcome
from dicehall_protocol.mooncake import Throw, Thrown
from dicehall_protocol.room import Finished, Hello, Salt, Sealed, Sit, Started, TurnBegan

MOVED = (Rolled, Scored, Thrown)


async def create_room(http: httpx.AsyncClient, url: str, settings: Settings) -> Created:
    reply = await http.post(f"{url}/api/rooms", content=encode(settings))
    return msgspec.json.decode(reply.raise_for_status().content, type=Created)


class Guest:
    """With no name, they only watch: as the host if they hold its token, or else as a big screen."""

    def __init__(
        self,
        urls: Sequence[str],
        code: str,
        random: Random,
        name: str | None,
        token: str | None = None,
        *,
        number: str = "",
        changes: bool = False,
    ) -> None:
        self.token = token or secrets.token_hex(16)
        self.link = Link(
            urls, code, Hello(self.token, overview=name is None, changes=changes), random, self.receive
        )
        self.random = random
        self.name = name
        self.you: list[int] = []
        self.phase: Phase = "lobby"
        self.games = 0
        self.winners: tuple[int, ...] = ()
        self.step: int | None = None  # the open one, at the table in sight
        self.refusals: Counter[str] = Counter()
        self._five_dice = False
        self._rolls_made = 0
        self._salted = ""
        self._tap: asyncio.TimerHandle | None = None
        if name:
            self.link.send(Sit(name, secrets.token_hex(8), number=number))

    def has_finished(self, game: int) -> bool:
        return self.games >= game and self.phase == "finished"

    def hesitation(self) -> float:
        """Seconds from a turn to its move."""
        return 0

    def tap(self, move: Move) -> None:
        self.link.send(move)

    def receive(self, message: ToClient, frame: bytes) -> None:
        match message:
            case Welcome():
                self._look(message)
            case Events():
                for event in message.events:
                    self.hear(event)
            case Error():
                self.refusals[message.code] += 1

    def hear(self, event: Event) -> None:
        match event:
            case TurnBegan():
                self._rolls_made = 0
                self._turn(event.step, event.player)
            case Rolled():
                self._rolls_made += 1
                self._turn(event.step, event.player, list(event.options))
            case Scored() | Thrown():
                self._turn(None)
            case Started():
                self.phase, self.games = "playing", event.game
            case Finished():
                self.phase, self.winners = "finished", event.winners
            case Sealed():
                self._salt(event.seed_hash)

    def _look(self, welcome: Welcome) -> None:
        view = welcome.room
        self.you, self.phase, self.games, self.winners = welcome.you, view.phase, view.games, view.winners
        self._five_dice = view.game == "five_dice"
        self._salt(view.seed_hash)
        if view.turn is None:
            self._turn(None)
        elif view.turn.step != self.step:
            table = view.table if isinstance(view.table, FiveDiceTable) else None
            self._rolls_made = table.rolls_made if table else 0
            self._turn(view.turn.step, view.turn.player, list(table.options) if table else ())

    def _salt(self, seed_hash: str) -> None:
        if self.you and self.phase != "playing" and seed_hash != self._salted:
            self._salted = seed_hash
            self.link.send(Salt(seed_hash, secrets.token_hex(16)))

    def _turn(self, step: int | None, player: int = 0, boxes: Sequence[str] = ()) -> None:
        if self._tap:
            self._tap.cancel()
        self.step = step
        if step is not None and player in self.you:
            move = self._choose(step, boxes)
            self._tap = asyncio.get_running_loop().call_later(self.hesitation(), self.tap, move)

    def _choose(self, step: int, boxes: Sequence[str]) -> Move:
        if not self._five_dice:
            return Throw(step)
        if not boxes:
            return Roll(step)
        if self._rolls_made == ROLLS or self.random.random() < 0.4:
            return Score(step, self.random.choice(boxes))
        return Roll(step, tuple(sorted(self.random.sample(range(DICE), self.random.randrange(DICE)))))


@asynccontextmanager
async def attending(guests: Iterable[Guest]) -> AsyncIterator[None]:
    """Keep the guests connected for the length of the block."""
    async with asyncio.TaskGroup() as tasks:
        links = [tasks.create_task(guest.link.run()) for guest in guests]
        yield
        for link in links:
            link.cancel()
