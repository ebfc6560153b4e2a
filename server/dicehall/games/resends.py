"""No resent command may undo a later one.

A command that sets something has a subject, such as the pause or one player's name. The room remembers
when the command that last set each subject was given. A copy that is resent after a lost connection
carries the time of the original, and so is known to be outdated, whether or not the original arrived.
"""

from dicehall.games.private import Attend, Remind, Sleep, Stamped, Wake
from dicehall.games.state import Context, Room
from dicehall_protocol import Refused
from dicehall_protocol import room as commands
from dicehall_protocol.base import Command, HttpCommand, Move
from dicehall_protocol.guest_list import Admit, AskIn
from dicehall_protocol.messages import Amend, Configure
from dicehall_protocol.party import NextRound

_PHASE = "phase"  # a change of phase outdates every subject


def subjects_of(command: Command, device: str | None) -> tuple[str, ...]:
    if isinstance(command, Move):
        return ()  # it names its step
    match command:
        case HttpCommand() | commands.Hello() | commands.Sit() | commands.Salt() | commands.Assist():
            return ()  # each names a step, an id, a seed or a key of its own
        case Attend() | Sleep() | Wake() | Remind() | AskIn() | Admit():
            return ()
        case commands.Start() | commands.Abandon() | commands.Reopen():
            return (_PHASE,)
        case commands.Pause() | NextRound():
            return ("pause",)
        case commands.Nudge() | commands.Back() | commands.Inherit():
            return ("stand_in",)
        case commands.Appoint():
            return ("hosts",)
        case commands.Ready():
            return (f"ready:{device}",)
        case commands.Remove() | commands.TakeOver() | commands.Claim() | commands.Approve():
            return (f"seat:{command.player}",)
        case Configure():
            return tuple(f"setting:{name}" for name in command.settings.__struct_fields__)
        case Amend():
            return tuple(f"setting:{name}" for name in command.changes)
    return (f"{command.__struct_config__.tag}:{getattr(command, 'player', '')}",)


def require_current(room: Room, command: Command, subjects: tuple[str, ...]) -> None:
    at = command.at
    if command.resent and at is not None and any(at <= room.set_at.get(s, -1) for s in (*subjects, _PHASE)):
        raise Refused("stale", "That was done already, or has been changed since.", "superseded")


def stamp(command: Command, subjects: tuple[str, ...], context: Context) -> Stamped:
    return Stamped(subjects, context.now if command.at is None else min(command.at, context.now))


def apply(room: Room, event: Stamped) -> None:
    for subject in event.subjects:
        room.set_at[subject] = max(event.at, room.set_at.get(subject, 0))
    if _PHASE in event.subjects:
        room.set_at = {subject: at for subject, at in room.set_at.items() if at >= event.at}
