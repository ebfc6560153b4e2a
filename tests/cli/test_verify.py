import json
import sys

import pytest
from click.testing import CliRunner

from dicehall.cli import main
from dicehall.games.record import dumps
from tests.support.records import FIXTURES, real_dice_record

PATH = FIXTURES / "mooncake.json"


@pytest.fixture
def record():
    return json.loads(PATH.read_bytes())


def verify(*arguments, given=None, charset="utf-8"):
    data = json.dumps(given).encode() if given else None
    return CliRunner(charset).invoke(main, ["verify", *map(str, arguments)], data, catch_exceptions=False)


def test_an_honest_record_holds_and_shows_the_hash_to_compare(record):
    result = verify(PATH)
    rolls = sum("dice" in entry for entry in record["entries"])
    assert result.exit_code == 0
    assert f"The record holds: all {rolls} rolls" in result.stdout
    assert record["seed_hash"] in result.stdout


@pytest.mark.parametrize(("phone", "verdict", "checked"), [(True, "passed", 1), (False, "none to check", 0)])
def test_it_says_how_many_rolls_it_could_check_in_a_game_with_real_dice(phone, verdict, checked):
    result = verify("-", given=json.loads(dumps(real_dice_record(phone))))
    assert result.exit_code == 0
    assert result.stdout.startswith(f"Dice: {verdict}.")
    assert f"{checked} of 3 rolls follow from the seed" in result.stdout
    assert f"whose faces cannot be checked: {3 - checked}." in result.stdout
    assert "taken back, and do not count: 1." in result.stdout


def test_the_hash_may_be_copied_in_groups_or_capitals(record):
    typed = f" {record['seed_hash'][:8]} {record['seed_hash'][8:]}\n".upper()
    result = verify(PATH, "--hash", typed, "--salt", record["salts"][0], "--salt", record["salts"][1])
    assert result.exit_code == 0
    assert result.stdout.endswith("The seed has the hash that you saw.\nYour salt was mixed in.\n")


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        (["--hash", "0" * 64], 1, "not the one that you saw"),
        (["--hash", ""], 2, "64 hexadecimal digits"),
        (["--hash", "abc"], 2, "64 hexadecimal digits"),
        (["--salt", "mine"], 1, "The salt 'mine' was not mixed"),
    ],
)
def test_another_hash_or_salt_fails(options, code, said):
    result = verify(PATH, *options)
    assert (result.exit_code, result.stdout) == (code, "")
    assert said in result.stderr


def test_the_first_roll_that_differs_is_named(record):
    rolls = [entry for entry in record["entries"] if "dice" in entry]
    true = json.dumps(rolls[4]["dice"], separators=",:")
    rolls[4]["dice"] = rolls[7]["dice"] = [4] * 6
    result = verify("-", given=record)
    assert result.exit_code == 1
    assert result.stderr == (
        f"Error: The record does not hold. Roll 5 at table 1 (entry {record['entries'].index(rolls[4]) + 1}) "
        f'differs: for "dice", the record has [4,4,4,4,4,4] and the replay gives {true}.\n'
    )


def test_a_file_that_is_no_record_gets_one_short_line(record):
    result = verify("-", given=record | {"\n\x1b[2J" * 10_000: 1})
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: The file cannot be read as a record: ")
    assert result.stderr[:-1].isprintable()
    assert len(result.stderr) < 1500


def test_a_missing_file_a_folder_and_an_endless_file_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["dicehall.cli.verify"], "MAX_BYTES", 100)
    for path, said in [
        (tmp_path / "none.json", "No such file"),
        (tmp_path, "directory"),
        (PATH, "larger than"),
    ]:
        result = verify(path)
        assert result.exit_code == 2
        assert said in result.stderr


@pytest.mark.parametrize(
    ("charset", "shown"), [("utf-8", r"阿公\n\x1b[2J"), ("ascii", r"\u963f\u516c\n\x1b[2J")]
)
def test_a_name_stays_text_in_any_terminal(record, charset, shown):
    for seat in record["players"] + [entry["seat"] for entry in record["entries"] if "seat" in entry]:
        seat["name"] = "阿公\n\x1b[2J" + str(id(seat))
    result = verify("-", given=record, charset=charset)
    assert result.exit_code == 0
    assert f"won by {shown}" in result.stdout


def verdicts(record):
    result = verify("-", given=record)
    return result.exit_code, result.stdout.splitlines()[:2]


def test_dice_and_rules_get_a_verdict_each(record):
    assert verdicts(record) == (0, ["Dice: passed.", "Rules, version 1: passed."])
    assert verdicts(record | {"winners": []}) == (1, ["Dice: passed.", "Rules, version 1: failed."])
    assert verdicts(record | {"salts": []}) == (1, ["Dice: failed.", "Rules, version 1: not checked."])
    assert verdicts(record | {"rules_version": 99}) == (
        2,
        ["Dice: passed.", "Rules, version 99: not checked."],
    )


def test_it_says_that_names_are_not_checked():
    assert "Names are not checked" in verify(PATH).stdout
