"""What the reader of lists can say about a file, each with its parameters, and what a host can answer.

Any of them may also have a `row`, and a refusal may have the name of a `sheet`, to say where it is.
"""

from typing import Literal

from msgspec import Struct

MAX_LIST_BYTES = 10 * 1024 * 1024

# What a column, or a part of a line, can be: in a list of prizes, then in one of guests.
Role = Literal[
    "tier", "item", "count", "value", "total_value", "name", "surname", "number", "department", "table"
]
Fields = dict[str, str]  # by role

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
    "two_item_columns",  # first, second
    "tier_or_count",  # column
    "marks_or_tiers",
    "count_or_amount",  # text
    "each_or_all",  # column
    "two_counts",  # first, second
    "shared_count",  # text
    "unclear_line",  # text
    "no_guests",
    "too_many_guests",  # most
    "no_name_column",
    "which_names",
    "unclear_column",  # column
    "number_or_table",  # text
    "blank_or_above",  # column
    "missing_name",  # text
    "shortened_number",  # text
    "repeated_number",  # text, other
    "bad_table",  # text
]

WarningCode = Literal[
    "guessed_encoding",  # encoding
    "unused_sheet",  # unused, used
    "other_sheet",  # unused, used: the same, of a list of guests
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
    "bad_value",  # text
    "mixed_currencies",  # currencies
    "skipped_line",  # text
    "skipped_repeat",  # text
    "left_out",  # text
]

ChoiceCode = Literal[
    "column",  # column, role
    "role",  # role
    "counts",
    "amounts",
    "in_name",
    "each",  # count
    "tier",  # tier
    "tiers_down",
    "one_tier",
    "marks",
    "all_names",
    "surname_first",
    "no_table",
    "as_above",
    "blank",
]

# A line waits while there is a question about the columns.
LineState = Literal["read", "heading", "skipped", "problem", "waiting"]


class SheetWarning(Struct, frozen=True):
    code: WarningCode
    message: str
    params: dict[str, int | str]


class SheetAnswers(Struct, frozen=True, omit_defaults=True):
    """What the host has said about a list."""

    sheet: str | None = None
    columns: dict[int, Role | None] = {}  # null: not used
    lines: dict[str, Fields | None] = {}  # by id, the fields to replace; null: leave it out


class PreviewRequest(Struct, frozen=True):
    text: str = ""
    file: bytes | None = None  # in base64; read in place of the text
    answers: SheetAnswers = SheetAnswers()


class SheetChoice(Struct, frozen=True):
    """One of the readings of something, and the answers to add in order to take it."""

    code: ChoiceCode
    params: dict[str, int | str]
    answers: SheetAnswers


class SheetProblem(Struct, frozen=True):
    reason: SheetReason
    params: dict[str, int | str]
    choices: list[SheetChoice]


class SheetNote(Struct, frozen=True):
    code: WarningCode
    params: dict[str, int | str]


class SheetColumn(Struct, frozen=True):
    index: int
    label: str  # its letter and heading
    samples: list[str]
    role: Role | None


class SheetLine(Struct, frozen=True):
    """A line of the source, or one part of a line that lists several things."""

    id: str
    row: int
    text: str
    state: LineState
    fields: Fields
    notes: list[SheetNote]
    problem: SheetProblem | None


class SheetPreview(Struct, frozen=True):
    sheets: list[str]  # of a workbook that has several
    sheet: str | None
    columns: list[SheetColumn]
    lines: list[SheetLine]
    notes: list[SheetNote]
    problem: SheetProblem | None  # of the whole list
