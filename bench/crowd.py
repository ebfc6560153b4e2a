"""`python -m bench.crowd`: Five Dice for a crowd, all playing together on two workers."""

import asyncio
import secrets
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import click
import msgspec

from bench.rig import report
from bench.rig.http import http_client
from bench.rig.link import HEARTBEAT_S
from bench.rig.processes import RedisServer, ServerProcess, running
from bench.rig.waiting import until
from bench.rig.websocket import WebSocket

_SMALL = 50  # players in the room whose bytes are the measure
_PATIENCE_S = 120


class _Message(msgspec.Struct):
    type: str
    events: tuple[dict[str, Any], ...] = ()
    code: str = ""


_decode = msgspec.json.Decoder(_Message).decode


@dataclass
class Game:
    rounds: int
    think: float  # seconds before a move, on average
    random: Random = field(default_factory=lambda: Random(0))
    delays: list[float] = field(default_factory=list)  # from a move until its player sees it
    last_score: dict[int, float] = field(default_factory=dict)  # by round, when it was sent
    turns: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))  # when each round came
    refusals: Counter[str] = field(default_factory=Counter)
    bytes_heard: int = 0


class Player(WebSocket):
    """Rolls three times and fills a box, round after round, and keeps the page's heartbeat."""

    def __init__(self, game: Game, name: str, token: str | None) -> None:
        super().__init__()
        self.welcomed = False
        self._game = game
        self._hello = {"type": "hello", "token": token or secrets.token_hex(16), "name": name}
        self._loop = asyncio.get_running_loop()
        self._round = self._rolls = 0
        self._sent_at = 0.0

    def command(self, command: dict[str, Any]) -> None:
        self.send(msgspec.json.encode(command))

    def on_open(self) -> None:
        self.command(self._hello)
        self._loop.call_later(HEARTBEAT_S * self._game.random.random(), self.command, {"type": "ping"})

    def on_text(self, text: bytes) -> None:
        self._game.bytes_heard += len(text)
        message = _decode(text)
        self.welcomed |= message.type == "welcome"
        if message.type == "pong":
            self._loop.call_later(HEARTBEAT_S, self.command, {"type": "ping"})
        elif message.type == "error":
            self._game.refusals[message.code] += 1
        for event in message.events:
            self._hear(event)

    def _hear(self, event: dict[str, Any]) -> None:
        game = self._game
        if event["type"] in ("rolled", "scored"):
            game.delays.append(perf_counter() - self._sent_at)
        if event["type"] == "turn":
            self._round, self._rolls = self._round + 1, 0
            game.turns[self._round].append(perf_counter())
        elif event["type"] == "rolled":
            self._rolls += 1
        else:
            return
        if self._round <= game.rounds:
            self._loop.call_later(game.think * game.random.uniform(0.5, 1.5), self._move, event)

    def _move(self, event: dict[str, Any]) -> None:
        self._sent_at = perf_counter()
        if self._rolls < 3:
            self.command({"type": "roll", "step": event["step"], "hold": list(range(self._rolls))})
        else:
            self._game.last_score[self._round] = self._sent_at
            self.command({"type": "score", "step": event["step"], "box": next(iter(event["options"]))})


async def play(servers: list[ServerProcess], size: int, game: Game) -> report.Result:
    settings = {"game": "five_dice", "pace": "together", "seats": size, "fill_bots": False}
    async with http_client(_PATIENCE_S) as http, AsyncExitStack() as stack:
        room = (await http.post(f"{servers[0].url}/api/rooms", json=settings)).raise_for_status().json()
        players = [Player(game, f"Guest {at}", None if at else room["token"]) for at in range(size)]
        for at, player in enumerate(players):
            stack.callback(player.close)
            await player.connect(servers[at % len(servers)].port, f"/ws/{room['code']}")
        await until(lambda: all(player.welcomed for player in players), _PATIENCE_S)
        before = game.bytes_heard
        players[0].command({"type": "start"})
        await until(lambda: len(game.turns[game.rounds + 1]) == size, _PATIENCE_S)
        dropped = sum(player.closed for player in players)
    delays = sorted(game.delays)
    return {
        "moves": len(delays),
        "p50_ms": round(1000 * delays[len(delays) // 2], 1),
        "p99_ms": round(1000 * delays[len(delays) * 99 // 100], 1),
        "new_round_s": round(max(max(game.turns[done + 1]) - at for done, at in game.last_score.items()), 3),
        "bytes_a_guest": round(game.bytes_heard / size),
        "of_them_in_the_lobby": round(before / size),
        "dropped": dropped,
        "refusals": dict(game.refusals),
    }


def judge(small: report.Result, crowd: report.Result) -> report.Result:
    promises = {
        "a move's p99 is under 100 ms": crowd["p99_ms"] < 100,
        "a new round reaches everyone within 1 s": crowd["new_round_s"] < 1,
        "a guest's bytes are at most twice those in a small room": crowd["bytes_a_guest"]
        <= 2 * small["bytes_a_guest"],
        "nobody is dropped or refused": not crowd["dropped"] and not crowd["refusals"],
    }
    return {"small": small, "crowd": crowd, "broken": report.broken(promises)}


@click.command(context_settings={"show_default": True})
@click.option("--players", type=click.IntRange(_SMALL, 1000), default=1000)
@click.option("--rounds", type=click.IntRange(1, 12), default=3)
@click.option("--think", type=click.FloatRange(0, 4), default=2.0, help="Seconds before a move, on average.")
def main(players: int, rounds: int, think: float) -> None:
    """Play some rounds in a room of 50 and then in a crowd."""

    async def measure(directory: Path) -> report.Result:
        with RedisServer(directory / "redis") as redis:
            servers = [ServerProcess("--redis", redis.url, "--data-dir", directory) for _ in range(2)]
            async with running(servers):
                return judge(*[await play(servers, size, Game(rounds, think)) for size in (_SMALL, players)])

    report.run(measure)


if __name__ == "__main__":
    main()
