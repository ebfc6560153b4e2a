"""A page whose commands are slow to arrive."""

import json
import re

from bench.rig.waiting import until


class Delay:
    """Holds back what a page sends, between `hold` and `release`."""

    async def attach(self, page):
        self._held, self._passed = None, []
        await page.route_web_socket("**/ws/*", self._connect)
        return self

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        self._server.on_message(lambda heard: self._pass(heard, socket))
        socket.on_message(
            lambda sent: self._pass(sent, self._server) if self._held is None else self._held.append(sent)
        )

    def _pass(self, message, to):
        self._passed.append(json.loads(message)["type"])
        to.send(message)

    def hold(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for sent in held:
            self._pass(sent, self._server)

    async def answered(self, amends):
        """Wait until the server has dealt with so many changes. A pong follows all that preceded its ping."""
        await until(lambda: re.search(f"(amend.*){{{amends}}}ping.*pong", " ".join(self._passed)))
