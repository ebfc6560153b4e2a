"""What a hand-out list calls its tiers and items, as the room's page does."""

from dicehall.translations import translate
from dicehall_protocol.api import Handout, HandoutItem
from dicehall_protocol.mooncake import Prize


def tier_name(tier: int, language: str, handout: Handout) -> str:
    if handout.tier_names == "plain":
        return translate(f"mooncake.tier{tier}", language)
    # A name follows its throw, and the rule sets differ on which throws win tiers 3 and 4.
    in_xiamen = 7 - tier if handout.rules == "philippine" and tier in (3, 4) else tier
    return translate(f"mooncake.{handout.tier_names}Names", language).split(",")[in_xiamen - 1]


def item_name(prize: Prize | HandoutItem, language: str, handout: Handout) -> str:
    return prize.name or tier_name(prize.tier, language, handout)
