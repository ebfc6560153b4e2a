"""The translations in client/locales/. That no key is missing from English is for tsc to say."""

import json
import re
import subprocess
from itertools import islice
from pathlib import Path
from typing import get_args

import pytest

from dicehall.games.text import bot_names
from dicehall_protocol.refusals import Code, Reason
from dicehall_protocol.spreadsheets import SheetReason

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "client/locales"
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.json"))
SERVERS_OWN = ("csv.", "spreadsheet.inSheet", "notice.")
BOT_NAMES = {name.split()[0] for name in islice(bot_names([]), 1000)}


def entries(language):
    sections = json.loads((LOCALES / f"{language}.json").read_bytes())
    return {f"{name}.{key}": entry for name, section in sections.items() for key, entry in section.items()}


def texts(language):
    """Without the notes for the translator."""
    return {key: entry for key, entry in entries(language).items() if ".@" not in key}


def parameters(entry):
    """A plural form may leave some out, as "1 prize" does, so they are gathered from all."""
    return set(re.findall(r"\{(\w+)\}", entry if isinstance(entry, str) else " ".join(entry.values())))


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_translation_has_the_english_keys_and_parameters(language):
    english, translated = ({k: parameters(v) for k, v in texts(each).items()} for each in ("en", language))
    assert translated == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_plural_forms_are_those_of_the_language(language):
    script = f"new Intl.PluralRules('{language}').resolvedOptions().pluralCategories.join(' ')"
    forms = set(subprocess.check_output(["node", "--print", script], text=True).split())
    plurals = {key: set(entry) for key, entry in texts(language).items() if isinstance(entry, dict)}
    assert plurals == dict.fromkeys(plurals, forms)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_chinese_has_a_space_beside_a_name_since_it_may_be_in_latin_letters(language):
    han, name = "[\u4e00-\u9fff]", r"\{(name|names|other)\}"
    tight = [key for key, text in texts(language).items() if re.search(f"{han}{name}|{name}{han}", str(text))]
    assert not tight


def test_every_note_is_about_a_text():
    about = {key.replace(".@", ".") for key in entries("en") if re.search(r"\.@.", key)}
    assert about
    assert about <= set(texts("en"))


def test_every_text_is_used():
    """By its whole key, or by a template whose hole can be filled with a word of the client or protocol."""
    paths = [path for path in (ROOT / "client").rglob("*.js") if "dist" not in path.parts]
    paths.append(ROOT / "scripts/bundle.js")  # it puts some texts in the page itself
    source = "\n".join(path.read_text("utf-8") for path in paths)
    schema = (ROOT / "protocol/schema.json").read_text("utf-8")
    known = set(re.findall(r'(?<=")\w+(?=")|\w+(?=: )', source + schema))  # strings and objects' keys
    known |= BOT_NAMES
    templates = {
        r"(\w+)".join(map(re.escape, re.split(r"\$\{.*?\}", template)))
        for template in re.findall(r"`(\w+\.\w*\$\{[^`]*)`", source)
    }

    def used(key):
        fits = filter(None, (re.fullmatch(template, key) for template in templates))
        return f'"{key}"' in source or any(
            all(word in known or word.isdigit() for word in fit.groups()) for fit in fits
        )

    unused = [key for key in texts("en") if not used(key) and not key.startswith(SERVERS_OWN)]
    assert unused == ["ui.languageName"]  # read by scripts/generate


def test_every_refusal_has_words():
    worded = {key.removeprefix("refusal.") for key in texts("en") if key.startswith("refusal.")}
    assert worded == {*get_args(Code), *get_args(Reason), "offline"} - {*get_args(SheetReason)}


def test_every_bot_has_a_name_which_in_english_is_the_servers():
    named = {key: text for key, text in texts("en").items() if key.startswith("bot.")}
    assert named == {f"bot.{name}": name for name in BOT_NAMES}
