import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from dicehall.cli.simulate import simulate

pytest_plugins = ["tests.support.expectations"]


def invoke(line, **env):
    return CliRunner().invoke(simulate, line.split(), env=env, catch_exceptions=False)


def figures(line, **env):
    result = invoke(f"{line} --json", **env)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_the_chosen_level_is_the_one_that_plays(expectations_directory):
    easy, perfect = (
        figures(
            f"five-dice --level {level} --games 100 --seed 1", DICEHALL_DATA_DIR=str(expectations_directory)
        )
        for level in ("easy", "perfect")
    )
    assert 145 < easy["mean"] < 185
    assert 235 < perfect["mean"] < 275
    assert 35 < perfect["stdev"] < 85
    assert perfect["min"] < perfect["median"] < perfect["p90"] < perfect["max"]


def test_a_run_reports_a_seed_that_repeats_it():
    line = "five-dice --level easy --games 5"
    first = figures(line)
    assert figures(f"{line} --seed {first['seed']}") == first
    assert figures(f"{line} --seed 1")["mean"] != figures(f"{line} --seed 2")["mean"]


def test_one_game_has_no_spread():
    report = figures("five-dice --level easy --games 1")
    assert (report["stdev"], report["min"], report["p90"]) == (0, report["mean"], report["mean"])


@pytest.mark.slow
def test_the_default_stock_takes_187_throws():
    report = figures("mooncake --games 400 --seed 1")
    assert report["mean"] == pytest.approx(187, abs=9)  # three standard errors
    assert report["median"] == pytest.approx(175, abs=10)
    assert report["p90"] == pytest.approx(266, abs=25)


def test_the_seats_share_all_the_prizes():
    seats = figures("mooncake --players 3 --games 20 --seed 1")["seats"]
    assert [seat["seat"] for seat in seats] == [1, 2, 3]
    assert [seat["prizes"] for seat in seats] == pytest.approx([1 / 3] * 3, abs=0.05)
    assert sum(seat["grand_prize"] for seat in seats) == pytest.approx(1)


def test_the_stock_and_house_rules_reach_the_engine():
    def mean(options):
        return figures(f"mooncake --players 4 --games 10 --seed 1 {options}")["mean"]

    plain = mean("")
    assert mean("--last-lap") == pytest.approx(plain + 4)
    assert 12 <= mean("--limit-laps 2") < 14
    assert mean("--stock 1,0,0,0,0,0") < plain < mean("--out-of-bowl 20")
    assert mean("--rules xiamen") != plain


def test_without_json_the_figures_are_a_table():
    line = "mooncake --players 2 --games 3 --seed 1"
    rows = [row.split() for row in invoke(line).stdout.splitlines()]
    report = figures(line)
    assert ["90th", "percentile", str(report["p90"])] in rows
    assert rows[-1][:2] == ["2", f"{report['seats'][1]['prizes']:.1%}"]


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    screen, terminal = pty.openpty()
    program = "from dicehall.cli.simulate import simulate; simulate()"
    command = [sys.executable, "-c", program, "five-dice", "--level=easy", "--games=2", "--json"]
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True, timeout=60)
        os.set_blocking(screen, False)
        assert b"%" in os.read(screen, 4096)
    finally:
        os.close(screen)
        os.close(terminal)
    assert json.loads(done.stdout)["games"] == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("five-dice --level expert", "'easy', 'normal', 'hard', 'perfect'"),
        ("five-dice --games 0", "--games"),
        ("mooncake --players 25", "--players"),
        ("mooncake --stock 1,2,4", "six counts"),
        ("mooncake --stock 1,2,4,8,16,many", "six counts"),
        ("mooncake --stock 1,2,4,8,16,-1", "six counts"),
        ("mooncake --stock 2,2,4,8,16,32", "Grand Prize is one award"),
        ("mooncake --stock 1,0,0,0,0,1000", "at most 1,000 prizes"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = invoke(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
