"""The stable names under which Dicehall says no."""

from typing import Literal

from dicehall_protocol.spreadsheets import SheetReason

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
    "not_listed",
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
    "bad_picture",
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
    "server_full",
    "newer_format",
    "unavailable",
    "internal",
]

# Tells apart the causes behind one code, where a page must word them differently. With their parameters:
Reason = Literal[
    "local_listed",
    "kind_of_game",
    "too_many_seats",  # most
    "fewer_seats_than_people",  # seated
    "party_seats",
    "too_many_advance",
    "table_prizes",  # most, total
    "party_prizes",  # most, total
    "final_prizes",  # most, total
    "prize_lines",  # most
    "too_many_cards",
    "too_few_for_tables",  # tables, fewest
    "too_many_for_tables",  # tables, most
    "svg",
    "too_many_pixels",  # most, in millions
    "too_many_pictures",  # most
    "nobody_seated",
    "party_players",
    "device_full",  # most
    "too_many_names",  # names, free
    "host_keeps_seat",
    "nothing_to_share",
    "broken_link",
    "helper_link",
    "no_such_code",
    "table_closed",
    "table_needs_player",
    "chat_needs_table",
    "superseded",
    "same_dice_pace",
    "one_seat_each",
    "no_extra_seats",
    "played_already",
    "entry_taken",  # player, name
    "list_changed",
    "listed_twice",  # name
    "too_many_tries",
    "namesake",  # player, name
    "name_fixed",
    "acting_host",
    "too_soon",  # seconds
    "just_reminded",  # minutes
    "not_awaited",
    "push_service",
    "stored_too_much",
    "standing_rooms",
    "no_real_dice",
    "not_captain",
    "captain_device",
    "throw_stands",
    "would_end",  # rank, golden
    SheetReason,
]
Params = dict[str, int | str]


class Refused(Exception):
    """A request that changes nothing.

    Programs read `code`, and `message` names the cause in English. A page words the `reason`, or else the
    code, in its own language, with the `params`.
    """

    def __init__(self, code: Code, message: str, reason: Reason | None = None, **params: int | str) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
        self.reason = reason
        self.params = params
