import json
import re
import shutil
from pathlib import Path
from typing import get_args

import httpx
import pytest

import dicehall
from bench.rig.processes import ServerProcess
from dicehall.bundle import client_directory
from dicehall.rules.mooncake import DEFAULT_STOCK
from dicehall_protocol import Refused
from dicehall_protocol.spreadsheets import SheetReason, SheetWarning, WarningCode
from tests.support.spreadsheets import read, xlsx


def locale(language):
    return json.loads((client_directory() / f"locales/{language}.json").read_bytes())


def test_every_warning_and_reason_has_words():
    codes = [*get_args(SheetReason), *get_args(WarningCode), "inRow", "inSheet"]
    assert sorted(locale("en")["spreadsheet"]) == sorted(codes)


def test_the_writer_uses_every_cell_that_is_translated():
    folder = Path(dicehall.__file__).parent / "spreadsheets"
    source = "".join((folder / name).read_text("utf-8") for name in ("writer.py", "sign_off.py"))
    names = {name.rstrip("123456") for name in locale("en")["csv"]}
    assert [name for name in names if not re.search(rf'[".]{name}["{{]', source)] == []


@pytest.mark.parametrize(("language", "script"), [("zh-Hans", "gb2312"), ("zh-Hant", "big5")])
def test_each_chinese_is_in_its_own_script(language, script):
    for key, text in (locale(language)["spreadsheet"] | locale(language)["csv"]).items():
        letters = "".join(filter(str.isalpha, text))
        assert letters.encode(script, "ignore").decode(script) == letters, key


def test_a_warning_has_a_code_and_parameters_beside_its_message():
    sheet = read("Tier,Item,Count\n1,Fan,1\n2,{row},", language="zh-Hans")
    message = "第 3 行：“2 | {row}”没有数量，按 1 份计算。"
    assert sheet.warnings == [message]
    assert sheet.warning_details == [SheetWarning("assumed_count", message, {"row": 3, "text": "2 | {row}"})]


def test_a_refusal_has_a_reason_and_parameters_that_say_where():
    book = xlsx(
        [("Tier", "Item", "Count"), (1, "Fan", 1), (2, "Tea", 30_000)],
        change=lambda sheet: sheet.parent.create_sheet("Guests").append(["Ana"]),
    )
    with pytest.raises(Refused) as caught:
        read(book)
    refused = caught.value
    assert (refused.code, refused.reason) == ("bad_sheet", "count_too_large")
    assert refused.params == {"sheet": "Sheet", "row": 3, "count": 30_000, "most": 20_000}
    assert refused.message == "Sheet “Sheet”. Row 3: the count 30000 is over the limit of 20000."


@pytest.mark.slow
def test_one_new_file_gives_an_installed_server_a_language_whose_template_reads_back(tmp_path):
    package = shutil.copytree(Path(dicehall.__file__).parent, tmp_path / "dicehall")
    shutil.copytree(client_directory(), package / "static")
    polish = locale("en")
    polish["csv"] |= {"tier": "Stopień", "item": "Nagroda", "count": "Ilość"}
    polish["mooncake"] |= {f"tier{tier}": f"Nagroda {letter}" for tier, letter in enumerate("ABCDEF", 1)}
    polish["spreadsheet"]["several_grand_prizes"] = {"one": "Jedna rzecz.", "other": "Rzeczy: {count}."}
    (package / "static/locales/pl.json").write_text(json.dumps(polish))

    with (
        ServerProcess("--data-dir", tmp_path, cwd=tmp_path) as server,
        httpx.Client(base_url=f"{server.url}/api/prizes", trust_env=False) as web,
    ):
        template = web.get("/template.csv?language=pl").content
        sheet = web.post("/parse?language=pl", content=template).json()
        warned = web.post("/parse?language=pl", content=b"1,Herbata,20").json()
        unknown = web.get("/template.csv?language=cy")
    assert template.decode("utf-8-sig").startswith("Stopień,Nagroda,Ilość\r\nNagroda A,")
    assert [(prize["tier"], prize["count"]) for prize in sheet["prizes"]] == [*enumerate(DEFAULT_STOCK, 1)]
    assert (sheet["warnings"], warned["warnings"]) == ([], ["Rzeczy: 20."])
    assert (unknown.status_code, unknown.json()["code"]) == (400, "bad_message")
    assert "pl, zh-Hans" in unknown.json()["message"]
