"""What the reader has to say about a file, before it is put in a language.

The parameters `row` and `sheet` say where a problem is, and go before its text.
"""

from collections.abc import Iterable

from dicehall.translations import translate
from dicehall_protocol.refusals import Params
from dicehall_protocol.spreadsheets import SheetChoice, SheetReason, WarningCode

_LONGEST_QUOTE = 60


class ReadWarning:
    """Something was skipped or assumed."""

    def __init__(self, code: WarningCode, **params: object) -> None:
        self.code: WarningCode = code
        self.params = _shortened(params)


class ReadError(Exception):
    """The file cannot be used as it is. Where it has several readings, `choices` has each."""

    def __init__(self, reason: SheetReason, choices: Iterable[SheetChoice] = (), **params: object) -> None:
        super().__init__(reason)
        self.reason: SheetReason = reason
        self.choices = list(choices)
        self.params = _shortened(params)


def describe(problem: WarningCode | SheetReason, params: Params, language: str) -> str:
    message = translate(f"spreadsheet.{problem}", language, **params)
    if "row" in params:
        message = translate("spreadsheet.inRow", language, row=params["row"], message=message)
    if "sheet" in params:
        message = translate("spreadsheet.inSheet", language, sheet=params["sheet"], message=message)
    return message


def _shortened(params: dict[str, object]) -> Params:
    return {name: value if isinstance(value, int) else _quote(str(value)) for name, value in params.items()}


def _quote(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
