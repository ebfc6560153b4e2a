import json
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from dicehall_protocol.refusals import Code

CLIENT = Path(__file__).parents[2] / "client"
FOLDERS = sorted(path.relative_to(CLIENT).as_posix() for path in CLIENT.rglob("words") if path.is_dir())
LANGUAGES = ("en", "zh-Hans", "zh-Hant")

# A function is given as its source.
READ = """
const read = async (url) => Object.entries((await import(url)).default).map(([k, v]) => [k, String(v)]);
console.log(JSON.stringify(await Promise.all(process.argv.slice(1).map(read))));
"""


@pytest.fixture(scope="module")
def words():
    keys = [(folder, language) for folder in FOLDERS for language in LANGUAGES]
    urls = [(CLIENT / folder / f"{language}.js").as_uri() for folder, language in keys]
    output = subprocess.check_output(["node", "--input-type=module", "--eval", READ, *urls])
    return dict(zip(keys, map(dict, json.loads(output)), strict=True))


def holes(text):
    """A function's may also be written as `${name}`."""
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_translation_has_the_english_keys_and_holes(words, folder, language):
    english, translated = words[folder, "en"], words[folder, language]
    assert {key: holes(text) for key, text in translated.items()} == {
        key: holes(text) for key, text in english.items()
    }


def test_every_refusal_has_words(words):
    assert set(words["net/words", "en"]) == {*get_args(Code), "offline"}
