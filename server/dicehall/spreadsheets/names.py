"""What a hand-out list calls its tiers and items, as the room's page does."""

from dicehall.translations import translate
from dicehall_protocol.api import Handout, HandoutItem
from dicehall_protocol.mooncake import Prize, Rules, TierNames


def tier_name(tier: int, language: str, handout: Handout) -> str:
    """A reader may know only the sheet's script, so a name in the other follows one that they can read."""
    name = _name_under(handout.tier_names, handout.rules, tier, language)
    chinese = language.startswith("zh")
    if handout.tier_names == "plain" or chinese == (handout.tier_names == "chinese"):
        return name
    return f"{_name_under('chinese' if chinese else 'plain', handout.rules, tier, language)} {name}"


def item_name(prize: Prize | HandoutItem, language: str, handout: Handout) -> str:
    return prize.name or tier_name(prize.tier, language, handout)


def _name_under(names: TierNames, rules: Rules, tier: int, language: str) -> str:
    if names == "plain":
        return translate(f"mooncake.tier{tier}", language)
    # A name follows its throw, and the rule sets differ on which throws win tiers 3 and 4.
    in_xiamen = 7 - tier if rules == "philippine" and tier in (3, 4) else tier
    return translate(f"mooncake.{names}Names", language).split(",")[in_xiamen - 1]
