"""The page words the spreadsheet reader's warnings and refusals itself, as the server would."""

import pytest
from playwright.async_api import expect

from tests.support.browser import host
from tests.support.spreadsheets import HEADER, read, refusal, xlsx

pytestmark = pytest.mark.slow


def workbook(*rows):
    return xlsx([HEADER, *rows], change=lambda sheet: sheet.parent.create_sheet("Guests").append(["Ana"]))


async def test_warnings_and_refusals_are_in_the_readers_language(server, new_page):
    async def upload(data):
        await page.locator("input[type=file]").set_input_files(
            {"name": "prizes.xlsx", "mimeType": "application/octet-stream", "buffer": data}
        )

    page = await new_page(language="zh-TW")
    await host(page, server.url, "Mei", "mooncake", 4)
    await page.get_by_role("button", name="填寫真實獎品").click()

    doubtful = workbook((1, "Fan", 2), (2, "<b>{row}</b>"), ("Total", None, 3))
    warnings = read(doubtful, language="zh-Hant").warnings
    assert len(warnings) == 4
    await upload(doubtful)
    await expect(page.locator(".list-preview :is(p.muted, ul li)")).to_have_text([warnings[1], warnings[3]])
    await expect(page.locator(".list-lines .skipped")).to_contain_text("Total")
    await expect(page.get_by_label("工作表")).to_have_value("Sheet")

    wrong = workbook((1, "Fan", 1), (9, "Tea", 2))
    await upload(wrong)
    cause = refusal(wrong, language="zh-Hant").removeprefix("工作表「Sheet」，")
    await expect(page.get_by_role("alert")).to_have_text(cause)

    await upload(b"x" * 11_000_000)  # refused before the reader sees it
    await expect(page.get_by_role("alert").filter(has_text="檔案超過 10 MB")).to_be_visible()
