"""The stable names under which Dicehall says no."""

from typing import Literal

Code = Literal[
    # Moves
    "stale",
    "not_your_turn",
    "illegal",
    "paused",
    "no_hints",
    # Seats and roles
    "not_host",
    "not_seated",
    "no_player",
    "room_full",
    "locked",
    "removed",
    "blank_name",
    "long_name",
    "seat_taken",
    "last_host",
    "cannot_move",
    "wrong_phase",
    "too_few_players",
    "muted",
    "no_table",
    # Input
    "bad_message",
    "bad_settings",
    "bad_sheet",
    "too_large",
    "no_hello",
    "no_room",
    "no_game",
    "not_found",
    # Limits and the server's own state
    "password",
    "too_fast",
    "too_many_spectators",
    "too_many_games",
    "newer_format",
    "unavailable",
    "internal",
]


class Refused(Exception):
    """A request that changes nothing. Programs read `code`; `message` names the cause."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
