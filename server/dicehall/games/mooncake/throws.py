"""One throw, and what it wins at once."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec.structs import replace

from dicehall.games.mooncake.stock import GRAND
from dicehall.games.state import Decision
from dicehall.rules import mooncake as rules
from dicehall_protocol.base import Dice, Hand
from dicehall_protocol.mooncake import Awarded, Bowl, Ending, Led, Mark, MooncakeSettings, Thrown, Versus, Why

ENDINGS = get_args(Ending)
SHOWDOWNS = (*ENDINGS, "throw_off")


def mark_of(thrown: Thrown) -> Mark:
    return Mark(thrown.player, thrown.dice, thrown.rank, thrown.strength, thrown.golden, thrown.number)


def read(bowl: Bowl, settings: MooncakeSettings, dice: Dice, *, void: bool, hand: Hand, now: int) -> Thrown:
    """The throw of the player at turn."""
    player, number = bowl.queue[0], bowl.rolls + 1
    if void:
        return Thrown(bowl.id, player, dice, 0, 0, False, number, (), None, None, hand, now)

    rule_set = rules.RULE_SETS[settings.rules]
    strength, tier = rules.strength(dice, rule_set), rules.tier(dice, rule_set)
    versus = None
    if rival := _rival(bowl, settings, tier):
        outcome: Literal["beats", "ties", "loses"]
        outcome = "beats" if strength > rival.strength else "ties" if strength == rival.strength else "loses"
        versus = Versus(rival, outcome, rules.decider(dice, rival.dice, rule_set))
    thrown = Thrown(
        table=bowl.id,
        player=player,
        dice=dice,
        rank=rules.rank(dice),
        strength=strength,
        golden=rules.golden(dice, rule_set),
        number=number,
        match=rules.match(dice, rule_set),
        tier=tier if _pays(bowl, tier) else None,
        versus=versus,
        by=hand,
        at=now,
    )
    # An ultimate is compared with nothing: it takes the Grand Prize even from 444411, which outranks it.
    return replace(thrown, versus=None) if is_ultimate(thrown, settings) else thrown


def is_ultimate(thrown: Thrown, settings: MooncakeSettings) -> bool:
    return thrown.tier == GRAND and thrown.rank in rules.ULTIMATES and settings.ultimate != "off"


def reward(bowl: Bowl, settings: MooncakeSettings, thrown: Thrown) -> Decision:
    if not thrown.rank:
        return
    mark = mark_of(thrown)
    if is_ultimate(thrown, settings):
        yield from _ultimate(bowl, settings, mark)
    elif thrown.tier == GRAND:
        yield from _grand(bowl, settings, mark)
    elif thrown.tier:
        lines = (
            line for line, prize in enumerate(bowl.stock) if prize.tier == thrown.tier and bowl.left[line]
        )
        if (line := next(lines, None)) is not None:
            yield Awarded(bowl.id, thrown.player, thrown.tier, line, None, "throw")
    elif bowl.stage in ENDINGS and settings.steals and bowl.holder is not None:
        yield from _steal(bowl, mark)  # only a throw of tier 1 can beat the holder's
    if bowl.contest != "prizes" and bowl.stage == "play" and _beats_leader(bowl, mark):
        yield Led(bowl.id, mark)


def sweep(bowl: Bowl, mark: Mark, why: Why) -> Decision:
    """Every unclaimed prize goes to one player."""
    for line, prize in enumerate(bowl.stock):
        for _ in range(bowl.left[line]):
            yield Awarded(bowl.id, mark.player, prize.tier, line, None, why)
    yield from award_open_grand(bowl, mark, why)


def award_open_grand(bowl: Bowl, mark: Mark, why: Why) -> Decision:
    if bowl.holder is None:
        yield Awarded(bowl.id, mark.player, GRAND, None, None, why)
        if bowl.leader != mark:
            yield Led(bowl.id, mark)


def pass_on_lead(bowl: Bowl, settings: MooncakeSettings) -> Decision:
    """The leader has left. The best throw that still counts takes the lead, with any Grand Prize."""
    if bowl.contest != "prizes":
        if best := _strongest(bowl.best.values()):
            yield Led(bowl.id, best)
        return
    rule_set = rules.RULE_SETS[settings.rules]
    marks = [*(bowl.latest if rule_set.latest_counts else bowl.best).values()]
    marks += bowl.showdown.values() if settings.steals else ()
    if best := _strongest(mark for mark in marks if mark.rank in rule_set.tiers[GRAND - 1]):
        yield Awarded(bowl.id, best.player, GRAND, None, None, "forfeit")
        yield Led(bowl.id, best)


def _pays(bowl: Bowl, tier: int | None) -> bool:
    if bowl.stage in SHOWDOWNS:
        return False
    return bowl.contest == "prizes" or any(prize.tier == tier for prize in bowl.stock)


def _rival(bowl: Bowl, settings: MooncakeSettings, tier: int | None) -> Mark | None:
    """The throw that this one is up against, if any."""
    if bowl.contest == "prizes" and tier == GRAND and bowl.leader and settings.steals:
        return bowl.leader
    if bowl.stage in SHOWDOWNS:
        return _strongest(mark for mark in bowl.showdown.values() if mark.rank)
    return None if bowl.contest == "prizes" else bowl.leader


def _strongest(marks: Iterable[Mark]) -> Mark | None:
    return max(marks, key=lambda mark: (mark.strength, -mark.number), default=None)


def _beats_leader(bowl: Bowl, mark: Mark) -> bool:
    return bowl.leader is None or mark.strength > bowl.leader.strength


def _grand(bowl: Bowl, settings: MooncakeSettings, mark: Mark) -> Decision:
    if bowl.holder is None:
        yield Awarded(bowl.id, mark.player, GRAND, None, None, "throw")
        yield Led(bowl.id, mark)
    elif rules.RULE_SETS[settings.rules].latest_counts and mark.player == bowl.holder:
        best = _strongest(bowl.latest.values())
        if best and best.strength > mark.strength:
            yield Awarded(bowl.id, best.player, GRAND, None, bowl.holder, "fell_back")
            mark = best
        yield Led(bowl.id, mark)
    elif settings.steals:
        yield from _steal(bowl, mark)


def _steal(bowl: Bowl, mark: Mark) -> Decision:
    if _beats_leader(bowl, mark):
        if mark.player != bowl.holder:
            yield Awarded(bowl.id, mark.player, GRAND, None, bowl.holder, "steal")
        yield Led(bowl.id, mark)


def _ultimate(bowl: Bowl, settings: MooncakeSettings, mark: Mark) -> Decision:
    everything = settings.ultimate == "everything"
    if everything:
        taken = [(loser, line) for loser, won in bowl.won.items() if loser != mark.player for line in won]
        for loser, line in taken:
            yield Awarded(bowl.id, mark.player, bowl.stock[line].tier, line, loser, "ultimate")
    if bowl.holder not in (None, mark.player) and (everything or settings.steals):
        yield Awarded(bowl.id, mark.player, GRAND, None, bowl.holder, "ultimate")
    if bowl.holder == mark.player:
        yield Led(bowl.id, mark)
    yield from sweep(bowl, mark, "ultimate")
