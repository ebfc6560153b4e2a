"""Holds wrong names and numbers to a rate at which a guest list cannot be read by trying them."""

from dicehall.games.entry_index import spellings
from dicehall.rooms.allowance import Allowance, Recent
from dicehall_protocol import Refused

WRONG_PER_NAME = 10  # an hour


class ListGuesses:
    """A try is paid for in advance, so that many at once gain nothing, and paid back unless it was wrong.

    A name is counted whether or not it is listed, so running out of tries tells nothing either.
    """

    def __init__(self, by_address: Recent[Allowance], by_name: Recent[Allowance]) -> None:
        self._by_address = by_address
        self._by_name = by_name

    def take(self, address: str, code: str, name: str) -> list[Allowance]:
        """What was paid from."""
        allowances = [self._by_address.of(address)]
        allowances += (self._by_name.of((code, key)) for key in spellings(name))
        if not all(allowance.has() for allowance in allowances):
            message = "There have been too many wrong tries. Ask the host to let you in."
            raise Refused("too_fast", message, "too_many_tries")
        for allowance in allowances:
            allowance.take()
        return allowances
