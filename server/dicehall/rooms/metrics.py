"""Every metric. docs/hosting.md says how to read them."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("dicehall_sockets", "Sockets that have joined a room", multiprocess_mode="livesum")
ROOMS = Gauge("dicehall_rooms", "Rooms in memory, once for each worker", multiprocess_mode="livesum")
FULLNESS = Gauge("dicehall_store_fullness", "How full the store is, from 0 to 1", multiprocess_mode="livemax")
MOVES = Counter("dicehall_moves", "Moves stored, those of bots too")
CONFLICTS = Counter("dicehall_conflicts", "Appends that lost the race to another worker")
REFUSALS = Counter("dicehall_refusals", "Refusals sent", ["code"])
COMMIT_SECONDS = Histogram(
    "dicehall_commit_seconds",
    "From asking the store to append until it answers",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)
