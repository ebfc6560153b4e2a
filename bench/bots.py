"""How long the Five Dice solver and bots think, and the solver's peak memory.

python bench/bots.py [--games N]
"""

import resource
import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

import click

from dicehall.bots.five_dice import LEVELS, Expectations, Hold, Move, choose, solve
from dicehall.rules.five_dice import BOXES, DICE, FACES, options
from dicehall_protocol.base import Level


def decision_times(level: Level, expectations: Expectations, random: Random) -> Iterator[float]:
    """The milliseconds of each decision in one game."""
    card: dict[str, int] = {}
    for _ in BOXES:
        move: Move = Hold(())
        dice, rolls_made = [0] * DICE, 0
        while isinstance(move, Hold):
            dice = [face if at in move.positions else random.choice(FACES) for at, face in enumerate(dice)]
            rolls_made += 1
            started = time.perf_counter()
            move = choose(level, card, dice, rolls_made, expectations)
            yield (time.perf_counter() - started) * 1000
        card[move.box] = options(card, dice)[move.box]


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=500, show_default=True, help="For each level.")
def main(games: int) -> None:
    wall, cpu = time.perf_counter(), time.process_time()
    expectations = solve()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    click.echo(f"solved {expectations.states:,} positions, mean {expectations.par:.4f}")
    click.echo(f"{wall:.1f} s ({cpu:.1f} s of CPU), process peak {peak / 1e6:.0f} MB\n")
    click.echo(f"{'level':8} {'median ms':>10} {'p99 ms':>10} {'ms a game':>10}")
    for level in LEVELS:
        random = Random(1)
        times = [ms for _ in range(games) for ms in decision_times(level, expectations, random)]
        click.echo(
            f"{level:8} {median(times):10.3f} {quantiles(times, n=100)[-1]:10.3f} {sum(times) / games:10.2f}"
        )


if __name__ == "__main__":
    main()
