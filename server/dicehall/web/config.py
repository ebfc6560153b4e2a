"""A server's settings. docs/hosting.md describes each."""

from dataclasses import dataclass, field
from pathlib import Path

from dicehall.rooms.options import Options


@dataclass(frozen=True)
class Limits:
    """Each worker counts for itself. A whole party may share an address, so its allowances are large."""

    frame_bytes: int = 163_840  # holds the longest lists of prizes
    hello_seconds: float = 10
    sqlite_megabytes: int = 4000
    rate_limits: bool = True  # whether those below apply
    messages_per_second: int = 20  # a socket
    silent_sockets: int = 2000  # an address
    sockets: int = 12_000  # an address, in rooms
    sockets_per_token: int = 16
    spectators: int = 2000  # a room, beyond its free seats: a guest is one until they have a name
    rooms_per_hour: int = 2000  # an address
    guesses_per_hour: int = 5000  # an address: unknown codes and wrong passwords
    games: int = 200  # a room
    standing_games: int = 5000  # a standing room
    standing_rooms_per_day: int = 100  # an address
    megabytes_per_day: int = 256  # stored by an address
    room_megabytes_per_hour: int = 8  # stored by an address in one room, away from the tables
    bot_tables: int = 1000  # in an address's large rooms, at full pace


@dataclass(frozen=True)
class Config:
    data_dir: Path
    host: str = "127.0.0.1"
    port: int = 8000
    redis: str | None = field(default=None, repr=False)
    wait_for_replicas: int = 0
    workers: int = 1
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1"
    create_password: str | None = field(default=None, repr=False)
    bot_delay_ms: int = Options.bot_delay
    grace_seconds: float = Options.grace // 1000
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    limits: Limits = Limits()
