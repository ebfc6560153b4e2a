"""`dicehall simulate`: have bots play many games, and report how they went."""

import json
import secrets
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Any, cast, get_args

import click
from platformdirs import user_data_path

from dicehall.bots.five_dice import LEVELS, PRECOMPUTED, Expectations
from dicehall.cli.selfplay import play
from dicehall.rooms import precomputed
from dicehall.rules.mooncake import DEFAULT_STOCK
from dicehall_protocol import Refused
from dicehall_protocol.base import Level
from dicehall_protocol.five_dice import FiveDiceSettings, FiveDiceTable
from dicehall_protocol.messages import AnyTable, Settings
from dicehall_protocol.mooncake import MAX_AT_BOWL, Bowl, Ending, MooncakeSettings, Prize, Rules


@click.group(context_settings={"show_default": True})
def simulate() -> None:
    """Have bots play many games on the real engine."""


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    games = click.option("--games", type=click.IntRange(min=1), default=1000, help="How many to play.")
    seed = click.option(
        "--seed",
        type=int,
        default=lambda: secrets.randbits(32),
        show_default="random",
        help="The same seed plays the same games.",
    )
    as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    return games(seed(as_json(command)))


@simulate.command("five-dice")
@click.option("--level", type=click.Choice(LEVELS), default="perfect", help="The bot that plays.")
@_shared_options
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="DICEHALL_DATA_DIR",
    default=user_data_path("dicehall"),
    help="Where the perfect bot's expectations are cached.",
)
def five_dice(level: Level, games: int, seed: int, as_json: bool, data_dir: Path) -> None:
    """The totals of a bot playing solo."""
    expectations = precomputed.load("five_dice", data_dir) if level == PRECOMPUTED.level else None
    played = _with_progress(FiveDiceSettings(seats=1, levels=(level,)), games, seed, expectations)
    totals = [card.total for table in played for card in cast("FiveDiceTable", table).cards.values()]
    spread = _spread(totals)
    if as_json:
        click.echo(json.dumps({"level": level, "games": games, "seed": seed, **spread}))
    else:
        _print_spread(f"Total of the {level} bot (games: {games:,}, seed: {seed})", spread)


def _parse_stock(context: click.Context, parameter: click.Parameter, text: str) -> tuple[Prize, ...]:
    try:
        counts = [int(count) for count in text.split(",")]
    except ValueError:
        counts = []
    if len(counts) != len(DEFAULT_STOCK) or min(counts) < 0:
        raise click.BadParameter(f"{text!r} is not six counts with commas between, such as 1,2,4,8,16,32")
    if counts[0] != 1:
        raise click.BadParameter("the Grand Prize is one award, so the first count must be 1")
    return tuple(Prize(tier, "", count) for tier, count in enumerate(counts, 1) if count)


@simulate.command()
@click.option(
    "--stock",
    default=",".join(map(str, DEFAULT_STOCK)),
    callback=_parse_stock,
    help="The count in each tier, best first.",
)
@click.option("--players", type=click.IntRange(1, MAX_AT_BOWL), default=10, help="How many sit at the bowl.")
@click.option("--rules", type=click.Choice(get_args(Rules)), default="philippine", help="The rule set.")
@click.option("--steals/--no-steals", default=True, help="Always on under the Xiamen rules.")
@click.option(
    "--out-of-bowl", type=click.IntRange(0, 20), default=0, help="Per cent of throws that are void."
)
@click.option(
    "--ultimate",
    type=click.Choice(["off", "unclaimed", "everything"]),
    default="off",
    help="What six 4s or six 1s take.",
)
@click.option("--limit-laps", type=click.IntRange(0, 1000), default=0, help="Before the ending; 0: none.")
@click.option(
    "--ending",
    type=click.Choice(get_args(Ending)),
    default="winner_take_all",
    help="What becomes of the prizes left at the limit.",
)
@click.option("--last-lap/--no-last-lap", default=None, help="By default, as the rule set has it.")
@_shared_options
def mooncake(
    stock: tuple[Prize, ...], players: int, games: int, seed: int, as_json: bool, **rules: Any
) -> None:
    """The length of a game, and each seat's share of the prizes."""
    throws: list[int] = []
    prizes: Counter[int] = Counter()
    grand: Counter[int] = Counter()
    for table in _with_progress(MooncakeSettings(seats=players, prizes=stock, **rules), games, seed):
        bowl = cast("Bowl", table)
        throws.append(bowl.rolls)
        for seat, player in enumerate(bowl.order, 1):
            grand[seat] += bowl.holder == player
            prizes[seat] += (bowl.holder == player) + len(bowl.won.get(player, ()))
    spread = _spread(throws)
    seats = [
        {"seat": seat, "prizes": round(won / prizes.total(), 4), "grand_prize": round(grand[seat] / games, 4)}
        for seat, won in prizes.items()
    ]
    if as_json:
        click.echo(json.dumps({"games": games, "seed": seed, **spread, "seats": seats}))
    else:
        _print_spread(f"Throws in a game (games: {games:,}, seed: {seed})", spread)
        click.echo("\nSeat  All prizes  Grand Prize")
        for share in seats:
            click.echo("{seat:4}  {prizes:10.1%}  {grand_prize:11.1%}".format_map(share))


def _with_progress(
    settings: Settings, games: int, seed: int, expectations: Expectations | None = None
) -> Iterator[AnyTable]:
    tables = play(settings, games, seed, expectations)
    try:
        with click.progressbar(tables, length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            yield from bar
    except Refused as refusal:
        raise click.UsageError(refusal.message) from refusal


def _spread(values: Sequence[int]) -> dict[str, float]:
    return {
        "mean": round(fmean(values), 2),
        "stdev": round(stdev(values), 2) if len(values) > 1 else 0,
        "min": min(values),
        "median": median(values),
        "p90": sorted(values)[ceil(len(values) * 0.9) - 1],
        "max": max(values),
    }


def _print_spread(title: str, spread: dict[str, float]) -> None:
    labels = ("mean", "standard deviation", "least", "median", "90th percentile", "most")
    click.echo(title)
    for label, value in zip(labels, spread.values(), strict=True):
        click.echo(f"  {label:20}{value:8g}")
