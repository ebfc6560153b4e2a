"""What the reader of prize lists can say about a file, each with its parameters.

Any of them may also have a `row`, and a refusal may have the name of a `sheet`, to say where it is.
"""

from typing import Literal

from msgspec import Struct

# The `reason` of a refusal whose code is `bad_sheet` or `too_large`.
SheetReason = Literal[
    "file_too_large",
    "workbook_too_large",
    "too_many_rows",  # most
    "too_many_columns",  # most
    "old_excel",
    "other_format",
    "is_document",
    "is_picture",
    "not_a_spreadsheet",
    "damaged_workbook",
    "unknown_encoding",
    "no_prizes",
    "no_tier_column",
    "too_many_prizes",  # most
    "too_many_items",  # most
    "damaged_text",
    "open_quote",
    "extra_comma",
    "two_tier_columns",  # first, second
    "two_count_columns",  # first, second
    "missing_tier",  # text
    "bad_tier",  # text
    "two_tiers",  # text, first, second
    "two_top_tiers",  # text, other
    "bad_count",  # text
    "count_too_large",  # count, most
    "merged_count",
    "long_item_name",  # text, most
    "formula_error",  # text
]

WarningCode = Literal[
    "guessed_encoding",  # encoding
    "unused_sheet",  # unused, used
    "unused_column",  # column
    "guessed_tier_column",  # column
    "guessed_item_column",  # column
    "guessed_count_column",  # column
    "no_item_column",
    "no_count_column",
    "skipped_row",  # text
    "skipped_total",  # text
    "skipped_zero",  # text
    "assumed_count",  # text
    "thousands_separator",  # text, count
    "unnamed_item",
    "repeated_item",  # text, other
    "hidden_row",  # text
    "several_grand_prizes",  # count
    "no_grand_prize",
]


class SheetWarning(Struct, frozen=True):
    code: WarningCode
    message: str
    params: dict[str, int | str]
