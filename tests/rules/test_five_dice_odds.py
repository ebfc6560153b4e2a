from dicehall.rules.five_dice_odds import odds


def test_the_odds_are_the_published_ones():
    assert [(row.pattern, row.ways, f"{row.chased:.2%}") for row in odds()] == [
        ("three_kind", 1656, "74.32%"),
        ("full_house", 300, "36.29%"),
        ("small_straight", 1200, "61.54%"),
        ("large_straight", 240, "26.11%"),
        ("yacht", 6, "4.60%"),
    ]
