"""Dice written as text, and a source that plays them in order."""

from collections import deque

from dicehall.games.dice import Draw, draw

VOID = "void"


def faces(text):
    return tuple(map(int, text))


class ScriptedDice:
    """Gives the scripted rolls, then fair ones. In a Five Dice roll, the held places are ignored."""

    def __init__(self, *rolls):
        self._script = deque(rolls)
        self._drawn = {}

    def script(self, *rolls):
        self._script.extend(rolls)

    def __call__(self, key, table, number):
        # A move that loses a race is decided again, and must get the same dice.
        roll = key, table, number
        if roll not in self._drawn:
            if not self._script:
                return draw(*roll)
            text = self._script.popleft()
            self._drawn[roll] = (
                Draw(faces("123356"), 0) if text == VOID else Draw(faces(text.ljust(6, "1")), 99)
            )
        return self._drawn[roll]
