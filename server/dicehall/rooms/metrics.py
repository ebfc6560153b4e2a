"""Every metric. docs/hosting.md says how to read them."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("dicehall_sockets", "Sockets that have joined a room", multiprocess_mode="livesum")
ROOMS = Gauge("dicehall_rooms", "Rooms in memory, once for each worker", multiprocess_mode="livesum")
FULLNESS = Gauge("dicehall_store_fullness", "How full the store is, from 0 to 1", multiprocess_mode="livemax")
_MOVES = Counter("dicehall_moves", "Moves stored, those of bots too")
CONFLICTS = Counter("dicehall_conflicts", "Appends that lost the race to another worker")
REFUSALS = Counter("dicehall_refusals", "Refusals sent", ["code"])
_COMMIT_SECONDS = Histogram(
    "dicehall_commit_seconds",
    "From asking the store to append until it answers",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)

_MOST_UNPUBLISHED = 200
_appends: list[tuple[float, int]] = []


def count_append(seconds: float, moves: int) -> None:
    """Publishing each one as it comes would add a twentieth to a move."""
    _appends.append((seconds, moves))
    if len(_appends) >= _MOST_UNPUBLISHED:
        publish_appends()


def publish_appends() -> None:
    _MOVES.inc(sum(moves for _, moves in _appends))
    for seconds, _ in _appends:
        _COMMIT_SECONDS.observe(seconds)
    _appends.clear()
