"""Whether parties with slow and absent guests end within their slot: `python -m bench.timetable`.

Each is played in the real engine, under its real timers, on a simulated clock. No host steps in.
"""

import heapq
import random
from statistics import median
from typing import NamedTuple

import click

from dicehall.games import Context, open_room, run, timers
from dicehall.games.mooncake.laps import bowls_of
from dicehall.games.mooncake.progress import forecast
from dicehall.games.private import Attend
from dicehall.rooms.options import Options
from dicehall_protocol.base import Command
from dicehall_protocol.mooncake import MooncakeSettings, Throw
from dicehall_protocol.room import Back, Sit, Start

MINUTE = 60_000
# A guest's usual seconds a throw, and how many in 100 are so. None never throws, but stays connected.
HABITS = {4: 40, 6: 35, 13: 15, None: 5, "away": 5}
CROWDS = (0.8, 1.8)  # each party's guests are all slower or quicker by a factor in this range
DISTRACTED = 0.03  # the chance of missing a turn altogether
RETURNS = 0.5  # the chance, at each turn, that a guest takes the dice back from a stand-in


class Outcome(NamedTuple):
    minutes: float
    forecast_error: float  # in minutes, of the forecast made a quarter of the way into the slot
    cut_short: float  # the share of the tables that the clock ended


class Party:
    def __init__(self, settings: MooncakeSettings, guests: int, seed: int) -> None:
        self._random, self._now = random.Random(seed), 0
        self._slot = settings.slot_minutes * MINUTE
        self._room, _ = open_room("SLOT", settings, self._context("host"))
        self._slowness = self._random.uniform(*CROWDS)
        habits = self._random.choices(list(HABITS), list(HABITS.values()), k=guests)
        self._habits = dict(enumerate(habits, 1))
        for player, habit in self._habits.items():
            self._send(str(player), Sit(f"Guest {player}", str(player)))
            if habit == "away":
                self._send(str(player), Attend(away=True))

    def play(self) -> Outcome:
        room, foreseen = self._room, None
        self._send("host", Start())
        while room.phase == "playing":
            turns = [self._next_throw(table) for table in list(room.play.steps.values())]
            heapq.heapify(turns)
            while turns:
                self._now, table, orders = heapq.heappop(turns)
                for device, command in orders:
                    self._send(device, command)
                if room.play.tables[table].turn:
                    heapq.heappush(turns, self._next_throw(table))
                if foreseen is None and self._now >= self._slot / 4:
                    foreseen = forecast(room)
            if (due := timers.due(room, timers.ROOM, Options.bot_delay)) and isinstance(due.action, Command):
                self._now = due.at
                self._send(None, due.action)
        cut = [bool(bowl.sharing) for bowl in bowls_of(room).values() if bowl.contest == "prizes"]
        return Outcome(
            self._now / MINUTE, ((foreseen or self._now) - self._now) / MINUTE, sum(cut) / len(cut)
        )

    def _next_throw(self, table: int) -> tuple[int, int, list[tuple[str | None, Command]]]:
        """When it comes, and who sends what for it: the guest if they are in time, or else the server."""
        turn = self._room.play.tables[table].turn
        assert turn
        device, habit, throw = str(turn.player), self._habits[turn.player], Throw(turn.step)
        if (
            isinstance(habit, int)
            and self._room.players[turn.player].idle
            and self._random.random() < RETURNS
        ):
            self._send(device, Back())
        due = timers.due(self._room, table, Options.bot_delay)
        assert due
        if not isinstance(due.action, Command):
            return due.at, table, [(None, throw)]
        if isinstance(habit, int) and self._random.random() > DISTRACTED:
            at = turn.since + round(1000 * habit * self._slowness * self._random.lognormvariate(0, 0.35))
            if at < due.at:
                return at, table, [(device, throw)]
        return due.at, table, [(None, due.action), (None, throw)]

    def _send(self, device: str | None, command: Command) -> None:
        for _ in run(self._room, command, self._context(device)):
            pass

    def _context(self, device: str | None) -> Context:
        return Context(device, self._now, lambda: self._random.randbytes(32).hex())


def simulate(guests: int, minutes: int, parties: int, *, heats: bool = False) -> list[Outcome]:
    """With the page's settings, and the traditional stock at tables of ten."""
    settings = MooncakeSettings(
        seats=guests,
        table_size=10,
        fill_bots=False,
        playoffs="heats" if heats else "banquet",
        ending="share",
        slot_minutes=minutes,
    )
    return [Party(settings, guests, seed).play() for seed in range(parties)]


@click.command(context_settings={"show_default": True})
@click.option("--guests", type=click.IntRange(2), default=300)
@click.option("--minutes", type=click.IntRange(1, 600), default=45, help="The slot.")
@click.option("--parties", type=click.IntRange(1), default=300)
@click.option("--heats", is_flag=True, help="In place of a banquet.")
def main(guests: int, minutes: int, parties: int, heats: bool) -> None:
    outcomes = simulate(guests, minutes, parties, heats=heats)
    lengths = [outcome.minutes for outcome in outcomes]
    click.echo(f"{sum(length <= minutes for length in lengths)} of {parties} ended within {minutes} minutes")
    click.echo(f"minutes: least {min(lengths):.1f}, median {median(lengths):.1f}, most {max(lengths):.1f}")
    click.echo(f"tables ended by the clock: {sum(each.cut_short for each in outcomes) / parties:.0%}")
    errors = [outcome.forecast_error for outcome in outcomes]
    click.echo(
        f"forecast at minute {minutes / 4:.0f}: median error {median(map(abs, errors)):.1f} min, "
        f"from {min(errors):+.1f} to {max(errors):+.1f}"
    )


if __name__ == "__main__":
    main()
