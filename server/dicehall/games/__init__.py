"""The engine: a room's state, and how commands change it. It has no I/O, clock or randomness.

    room, events = open_room(code, settings, Context(host, now, new_seed))
    for event in run(room, command, Context(device, now, new_seed)): ...

`run` decides and applies. `apply` alone folds stored events into the same state.
"""

from dicehall.games.engine import open_room, run
from dicehall.games.fold import apply
from dicehall.games.state import Context, Room

__all__ = ["Context", "Room", "apply", "open_room", "run"]
