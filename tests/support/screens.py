"""What each socket in a room would be sent, by the engine's audiences and views."""

import json

from dicehall.games import audience, views
from dicehall_protocol.codec import encode


class Screen:
    def __init__(self, room, device, watching):
        self.room, self.device, self.watching = room, device, watching
        self.messages = []  # as JSON
        self.refresh()

    def welcome(self):
        """What a new connection would be sent now."""
        table = views.table_in_sight(self.room, self.device, self.watching)
        return views.welcome(self.room, self.device, table, seq=0, notes=[], now=0, build="")

    def refresh(self):
        welcome = self.welcome()
        self.table, self.host = welcome.room.table and welcome.room.table.id, welcome.host
        self.messages.append(encode(welcome))

    def among(self, hearers):
        return (
            hearers.everyone
            or (hearers.hosts and self.host)
            or self.table in hearers.tables
            or self.device in hearers.devices
        )

    def take(self):
        """The messages since last asked."""
        messages, self.messages = self.messages, []
        return [json.loads(message) for message in messages]


class Screens:
    def __init__(self, room):
        self.open = []
        self._room = room
        self._heard, self._outdated = [], []

    def connect(self, device, watching=None):
        self.open.append(Screen(self._room, device, watching))
        return self.open[-1]

    def hear(self, event):
        """Call just after the event is applied."""
        if hearers := audience.hearers(self._room, event):
            self._heard.append((event, hearers))
        if outdated := audience.outdated(self._room, event):
            self._outdated.append(outdated)

    def commit(self):
        for screen in self.open:
            if events := [event for event, hearers in self._heard if screen.among(hearers)]:
                screen.messages.append(encode({"type": "events", "events": events}))
            if any(map(screen.among, self._outdated)):
                screen.refresh()
        self._heard, self._outdated = [], []
