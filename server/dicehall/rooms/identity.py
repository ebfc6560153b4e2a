"""Room codes, tokens and seeds."""

import hashlib
import secrets

from dicehall.rooms.refusals import no_room

# Nothing that looks like something else (0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V), and few vowels to spell with.
ALPHABET = "34679ACDEFGHJKMNPRTWXY"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code as people type it: in any case, with stray spaces or hyphens."""
    code = "".join(typed.replace("-", " ").split()).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(ALPHABET):
        raise no_room()
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def device_of(token: str) -> str:
    """All that the server keeps of a token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def new_seed() -> str:
    return secrets.token_hex(32)
