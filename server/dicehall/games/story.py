"""The story of a finished game. It is worked out from the log when asked for, so no move pays for it."""

from itertools import islice

from msgspec.structs import replace

from dicehall.games.formats.many_tables import named
from dicehall.games.history import Played
from dicehall.games.registry import game_of
from dicehall.games.state import Room
from dicehall_protocol.story import Story

MOST_MOMENTS = 3


def story_of(played: Played) -> Story:
    room = played.end
    # A bot that took a seat over has a name of its own, which would get the credit for a person's play.
    inherited = {player.id for player in room.players.values() if player.gone and player.bot}
    found = game_of(room.settings).moments(room, played.events)
    told = (moment for moment in found if not inherited & {moment.player, moment.other})
    moments = list(islice(told, MOST_MOMENTS))
    people = {player for moment in moments for player in (moment.player, moment.other) if player is not None}
    return Story(room.play.finished_at or 0, moments, [named(room, player) for player in sorted(people)])


def renamed(story: Story, room: Room) -> Story:
    """A name that a host has corrected since the end must leave the story too."""
    people = [
        replace(person, name=now.name) if (now := room.players.get(person.id)) and not now.bot else person
        for person in story.people
    ]
    return replace(story, people=people)
