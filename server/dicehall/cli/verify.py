"""`dicehall verify`: check a downloaded record."""

import re
import sys
from typing import BinaryIO

import click

from dicehall.games.record import (
    Mismatch,
    NewerRules,
    Rolls,
    Unreadable,
    check_dice,
    check_rules,
    check_seed,
    loads,
)
from dicehall_protocol.record import ChangeEntry, JoinEntry, Record

MAX_BYTES = 256 * 2**20  # far beyond any party, and short of a device that never ends
_MAX_LINE = 600


class CannotCheck(click.ClickException):
    exit_code = 2


def _hash(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    digits = "".join(typed.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise click.BadParameter("a hash is 64 hexadecimal digits.")
    return digits


@click.command()
@click.argument("file", metavar="RECORD.json", type=click.File("rb"))
@click.option("--hash", "seed_hash", metavar="HASH", callback=_hash, help="The hash you saw before the game.")
@click.option(
    "--salt", "salts", metavar="SALT", multiple=True, help="A salt that you added. May be repeated."
)
def verify(file: BinaryIO, seed_hash: str | None, salts: tuple[str, ...]) -> None:
    """Check a game's record: its seed, every die, and the rules.

    Gives one verdict on the dice and one on the rules. Exits with 0 if both hold, 1 if either does not,
    and 2 if the file is not a record, or needs a newer release.
    """
    try:
        record = loads(_read(file))
        check_seed(record, seed_hash, salts)
        rolls = _give_verdicts(record)
    except Unreadable as error:
        raise CannotCheck(_line(f"The file cannot be read as a record: {error}")) from None
    except NewerRules as error:
        raise CannotCheck(str(error)) from None
    except Mismatch as error:
        raise click.ClickException(_line(f"The record does not hold. {error}")) from None
    for line in _report(record, rolls, seed_hash is not None, bool(salts)):
        click.echo(_line(line))


def _give_verdicts(record: Record) -> Rolls:
    """Prints both verdicts, whatever is raised."""
    dice, rules = "failed", "not checked"
    try:
        rolls = check_dice(record)
        dice = "passed" if rolls.checked or not rolls.entered else "none to check"
        try:
            check_rules(record)
        except Mismatch:
            rules = "failed"
            raise
        rules = "passed"
    finally:
        click.echo(f"Dice: {dice}.\nRules, version {record.rules_version}: {rules}.")
    return rolls


def _read(file: BinaryIO) -> bytes:
    try:
        data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise Unreadable(f"it is larger than {MAX_BYTES >> 20} MB.")
    return data


def _report(record: Record, rolls: Rolls, hash_seen: bool, salt_seen: bool) -> list[str]:
    later = [entry.seat for entry in record.entries if isinstance(entry, JoinEntry | ChangeEntry)]
    names = {seat.id: seat.name for seat in record.players + later}
    return [
        *_coverage(rolls),
        f"Room {record.code}, game {record.game}, won by {', '.join(names[id] for id in record.winners)}.",
        "Names are not checked: they are the server's word, as are times and who sat where.",
        "The seed has the hash that you saw."
        if hash_seen
        else f"Compare this hash with the one shown before the game, or pass --hash: {record.seed_hash}",
        *(["Your salt was mixed in."] if salt_seen else []),
    ]


def _coverage(rolls: Rolls) -> list[str]:
    checked, entered, taken_back = rolls
    share = f"{checked:,} of {checked + entered:,}" if entered else f"all {checked:,}"
    lines = [f"The record holds: {share} rolls follow from the seed, and all results from the rules."]
    if entered:
        lines.append(f"Rolls entered from real dice, whose faces cannot be checked: {entered:,}.")
    if taken_back:
        lines.append(f"Entries that were taken back, and do not count: {taken_back:,}.")
    return lines


def _line(text: str) -> str:
    """A record is a stranger's text: it gets one short line, and no say in how the terminal behaves."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_MAX_LINE])
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding) + "..." * (len(text) > _MAX_LINE)
