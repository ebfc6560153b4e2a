"""Everything that the sheets say, in English, Simplified Chinese and Traditional Chinese."""

# ruff: noqa: E501 (a sentence is easier to translate in one piece)

from typing import Literal

Language = Literal["en", "zh-Hans", "zh-Hant"]
LANGUAGES: tuple[Language, ...] = ("en", "zh-Hans", "zh-Hant")


class Note:
    """A warning or a cause of refusal, not yet put in a language."""

    def __init__(self, key: str, *, row: int | None = None, **facts: object) -> None:
        self.key, self.row, self.facts = key, row, facts

    def say(self, language: Language) -> str:
        text = say(self.key, language, **{name: _brief(fact) for name, fact in self.facts.items()})
        return text if self.row is None else say("in_row", language, row=self.row, text=text)


class SheetError(Exception):
    def __init__(self, key: str, *, row: int | None = None, **facts: object) -> None:
        super().__init__(key)
        self.note = Note(key, row=row, **facts)


def say(key: str, language: Language, **facts: object) -> str:
    return CATALOGUE[key][LANGUAGES.index(language)].format(**facts)


def _brief(fact: object) -> str:
    text = str(fact)
    return text if len(text) <= 60 else text[:59] + "…"


# fmt: off
CATALOGUE: dict[str, tuple[str, str, str]] = {
    "in_row": ("Row {row}: {text}", "第 {row} 行：{text}", "第 {row} 列：{text}"),
    "in_sheet": ("Sheet “{sheet}”. {text}", "工作表“{sheet}”，{text}", "工作表「{sheet}」，{text}"),

    # The file is refused
    "too_big": ("The file is over 1 MB. Copy just the prizes into a new one.",
        "文件超过 1 MB。请只把奖品复制到新文件中。", "檔案超過 1 MB。請只把獎品複製到新檔案中。"),
    "too_big_unpacked": ("The workbook unpacks to over 1 MB. Paste just the prizes, or save them as CSV.",
        "工作簿解压后超过 1 MB。请只粘贴奖品，或另存为 CSV。", "活頁簿解壓後超過 1 MB。請只貼上獎品，或另存為 CSV。"),
    "too_many_rows": ("The file has more than {limit} rows.", "文件超过 {limit} 行。", "檔案超過 {limit} 列。"),
    "too_many_columns": ("The sheet has more than {limit} columns.", "表格超过 {limit} 列。", "表格超過 {limit} 欄。"),
    "old_excel": ("This is an old .xls file, or it has a password. Save it as .xlsx or CSV, with no password.",
        "这是旧版 .xls 文件，或设有密码。请另存为不带密码的 .xlsx 或 CSV。",
        "這是舊版 .xls 檔案，或設有密碼。請另存為不帶密碼的 .xlsx 或 CSV。"),
    "other_format": ("Files such as .ods, .numbers, .docx or .zip cannot be read. Paste the cells, or use .xlsx or CSV.",
        "无法读取 .ods、.numbers、.docx、.zip 等文件。请粘贴单元格，或使用 .xlsx 或 CSV。",
        "無法讀取 .ods、.numbers、.docx、.zip 等檔案。請貼上儲存格，或使用 .xlsx 或 CSV。"),
    "document": ("This is a PDF, a web page or another document. Paste the cells, or use .xlsx or CSV.",
        "这是 PDF、网页或其他文档。请粘贴单元格，或使用 .xlsx 或 CSV。", "這是 PDF、網頁或其他文件。請貼上儲存格，或使用 .xlsx 或 CSV。"),
    "picture": ("This is a picture. Paste the cells, or use .xlsx or CSV.",
        "这是图片。请粘贴单元格，或使用 .xlsx 或 CSV。", "這是圖片。請貼上儲存格，或使用 .xlsx 或 CSV。"),
    "not_a_sheet": ("This is not a spreadsheet. Paste the cells, or use .xlsx or CSV.",
        "这不是电子表格。请粘贴单元格，或使用 .xlsx 或 CSV。", "這不是試算表。請貼上儲存格，或使用 .xlsx 或 CSV。"),
    "broken_workbook": ("The workbook is damaged. Save it again, or paste the cells.",
        "工作簿已损坏。请重新保存，或粘贴单元格。", "活頁簿已損毀。請重新儲存，或貼上儲存格。"),
    "unknown_encoding": ("The text is in an unknown encoding. Save it as CSV UTF-8 or .xlsx.",
        "无法识别文字编码。请另存为 CSV UTF-8 或 .xlsx。", "無法識別文字編碼。請另存為 CSV UTF-8 或 .xlsx。"),
    "no_prizes": ("No prizes were found. Each row needs a tier, an item and a count.",
        "没有找到奖品。每行需要奖项、奖品和数量。", "沒有找到獎品。每列需要獎項、獎品和數量。"),
    "no_tiers": ("No column of tiers was found. Use three columns: tier (1 to 6), item and count.",
        "没有找到奖项列。请使用三列：奖项（1 至 6）、奖品、数量。", "沒有找到獎項欄。請使用三欄：獎項（1 至 6）、獎品、數量。"),
    "too_many_prizes": ("The counts add up to more than {limit} prizes.",
        "奖品总数超过 {limit} 份。", "獎品總數超過 {limit} 份。"),
    "too_many_lines": ("The sheet lists more than {limit} different prizes.",
        "表格中的奖品超过 {limit} 种。", "表格中的獎品超過 {limit} 種。"),

    # A row is refused
    "broken_text": ("some characters are damaged. Retype them, and save as CSV UTF-8.",
        "部分文字已损坏。请重新输入，并另存为 CSV UTF-8。", "部分文字已損毀。請重新輸入，並另存為 CSV UTF-8。"),
    "open_quote": ("a quotation mark is opened and not closed.", "引号没有闭合。", "引號沒有閉合。"),
    "extra_comma": ("there are more cells than headings. Put quotation marks round a name that has a comma.",
        "单元格比表头多。名称中如有逗号，请给名称加上英文双引号。", "儲存格比標題多。名稱中如有逗號，請給名稱加上英文雙引號。"),
    "rival_tiers": ("columns {first} and {second} could both be the tier. Head just one of them “Tier”.",
        "{first} 列和 {second} 列都可能是奖项。请只给其中一列加上表头“奖项”。",
        "{first} 欄和 {second} 欄都可能是獎項。請只給其中一欄加上標題「獎項」。"),
    "rival_counts": ("columns {first} and {second} could both be the count. Head just one of them “Count”.",
        "{first} 列和 {second} 列都可能是数量。请只给其中一列加上表头“数量”。",
        "{first} 欄和 {second} 欄都可能是數量。請只給其中一欄加上標題「數量」。"),
    "missing_tier": ("“{text}” has no tier.", "“{text}”没有奖项。", "「{text}」沒有獎項。"),
    "bad_tier": ("“{text}” is not a tier. Write 1 to 6, or a name such as Second Prize.",
        "“{text}”不是奖项。请填 1 至 6，或“二等奖”“对堂”等名称。", "「{text}」不是獎項。請填 1 至 6，或「二等獎」「對堂」等名稱。"),
    "two_tiers": ("“{text}” names both tier {first} and tier {second} under this room’s rules. Keep one.",
        "按本房间的规则，“{text}”同时指第 {first} 等和第 {second} 等。请只保留一个。",
        "按本房間的規則，「{text}」同時指第 {first} 等和第 {second} 等。請只保留一個。"),
    "two_firsts": ("“{text}” and “{other}” would both be tier 1. Number the tiers from 1 to 6.",
        "“{text}”和“{other}”都会算作第 1 等。请用 1 至 6 给奖项编号。", "「{text}」和「{other}」都會算作第 1 等。請用 1 至 6 給獎項編號。"),
    "bad_count": ("“{text}” is not a clear count. Write a whole number in plain digits, such as 4.",
        "“{text}”不是明确的数量。请只用数字填写整数，如 4。", "「{text}」不是明確的數量。請只用數字填寫整數，如 4。"),
    "big_count": ("the count {count} is over the limit of {limit}.",
        "数量 {count} 超过上限 {limit}。", "數量 {count} 超過上限 {limit}。"),
    "shared_count": ("the count is merged with the row above. Give each item its own.",
        "数量与上一行合并了。请给每种奖品单独填写数量。", "數量與上一列合併了。請給每種獎品單獨填寫數量。"),
    "long_name": ("“{text}” is longer than {limit} characters.",
        "“{text}”超过 {limit} 个字。", "「{text}」超過 {limit} 個字。"),
    "no_result": ("a formula has no result ({text}). Correct it, or type the value.",
        "公式没有结果（{text}）。请改正公式，或直接输入内容。", "公式沒有結果（{text}）。請改正公式，或直接輸入內容。"),

    # Warnings
    "guessed_encoding": ("The text was read as {encoding}. If names look wrong, save it as CSV UTF-8 or .xlsx.",
        "文字按 {encoding} 编码读取。如有乱码，请另存为 CSV UTF-8 或 .xlsx。",
        "文字按 {encoding} 編碼讀取。如有亂碼，請另存為 CSV UTF-8 或 .xlsx。"),
    "unused_sheet": ("Sheet “{sheet}” was not read. The prizes are from “{used}”.",
        "未读取工作表“{sheet}”，奖品来自“{used}”。", "未讀取工作表「{sheet}」，獎品來自「{used}」。"),
    "unused_column": ("Column {column} was not used.", "未使用 {column} 列。", "未使用 {column} 欄。"),
    "guessed_tier": ("Column {column} was taken as the tier.", "已把 {column} 列当作奖项。", "已把 {column} 欄當作獎項。"),
    "guessed_item": ("Column {column} was taken as the item.", "已把 {column} 列当作奖品。", "已把 {column} 欄當作獎品。"),
    "guessed_count": ("Column {column} was taken as the count.", "已把 {column} 列当作数量。", "已把 {column} 欄當作數量。"),
    "no_item_column": ("There is no column of items, so each prize is named after its tier.",
        "没有奖品列，奖品以奖项命名。", "沒有獎品欄，獎品以獎項命名。"),
    "no_count_column": ("There is no column of counts, so each row is one prize.",
        "没有数量列，每行按 1 份计算。", "沒有數量欄，每列按 1 份計算。"),
    "skipped": ("skipped “{text}”, which is not a prize.", "“{text}”不是奖品，已跳过。", "「{text}」不是獎品，已略過。"),
    "skipped_total": ("skipped the total “{text}”.", "已跳过合计“{text}”。", "已略過合計「{text}」。"),
    "skipped_zero": ("skipped “{text}”, whose count is 0.", "“{text}”的数量为 0，已跳过。", "「{text}」的數量為 0，已略過。"),
    "assumed_count": ("“{text}” has no count, so it was taken as 1.",
        "“{text}”没有数量，按 1 份计算。", "「{text}」沒有數量，按 1 份計算。"),
    "thousands": ("the count “{text}” was read as {count}.", "数量“{text}”按 {count} 计算。", "數量「{text}」按 {count} 計算。"),
    "unnamed": ("the item has no name, so it is named after its tier.",
        "奖品没有名称，以奖项命名。", "獎品沒有名稱，以獎項命名。"),
    "repeated": ("“{text}” is also in row {other}. Both were kept.",
        "第 {other} 行也有“{text}”，两行都已保留。", "第 {other} 列也有「{text}」，兩列都已保留。"),
    "hidden_row": ("“{text}” is hidden in the sheet, but was kept.",
        "“{text}”在表格中已隐藏，但仍保留。", "「{text}」在表格中已隱藏，但仍保留。"),
    "bundle": ("The Grand Prize is one award, so one winner takes all {count} things in tier 1.",
        "状元只有一位，第 1 等的 {count} 件奖品都归这一位。", "狀元只有一位，第 1 等的 {count} 件獎品都歸這一位。"),
    "no_grand_prize": ("Nothing is in tier 1, so the Grand Prize is only a title.",
        "第 1 等没有奖品，状元只是称号。", "第 1 等沒有獎品，狀元只是稱號。"),

    # Files that are written; lists are divided by |
    "template_header": ("Tier|Item|Count", "奖项|奖品|数量", "獎項|獎品|數量"),
    "tier_names": ("Grand Prize|Second Prize|Third Prize|Fourth Prize|Fifth Prize|Sixth Prize",
        "状元|二等奖|三等奖|四等奖|五等奖|六等奖", "狀元|二等獎|三等獎|四等獎|五等獎|六等獎"),
    "template_items": ("Rice cooker|Box of mooncakes|Tin of tea|Paper lantern|Hand towel|Bag of sweets",
        "电饭锅|月饼礼盒|茶叶|灯笼|毛巾|糖果", "電鍋|月餅禮盒|茶葉|燈籠|毛巾|糖果"),
    "handout_header": ("Table|Person|Tier|Item|Count|Collected",
        "桌|姓名|奖项|奖品|数量|已领取", "桌|姓名|獎項|獎品|數量|已領取"),
    "left_over": ("(left over)", "（剩余）", "（剩餘）"),
    "yes": ("Yes", "是", "是"),
    "no": ("No", "否", "否"),
}
# fmt: on
