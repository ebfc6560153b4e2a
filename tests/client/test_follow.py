"""Which table the big screen follows."""

from tests.client.node import evaluate

NOW = 1_000_000


def case(*tables, shown_ms, feat_at=None):
    """Table 1 has been on the screen for so long, since feat 1."""
    usual = {"stage": "play", "since": NOW, "progress": 0.5}
    listed = [{"id": number, "number": number, **usual, **table} for number, table in enumerate(tables, 1)]
    feat = {"id": 2 if feat_at else 1, "table": feat_at or 3}
    return listed, feat, [{"id": 1, "since": NOW - shown_ms, "feat": 1}], NOW


CASES = {
    "it stays for a while": (case({}, {}, {"progress": 0.9}, shown_ms=10_000), 1),
    "then moves on": (case({}, {"progress": 0.6}, {}, shown_ms=30_000), 2),
    "a big throw draws it": (case({}, {"stage": "share"}, {}, shown_ms=10_000, feat_at=3), 3),
    "but not before a throw could be read": (case({}, {}, {}, shown_ms=2000, feat_at=3), 1),
    "a deciding lap draws it": (case({}, {"stage": "throw_off"}, {}, shown_ms=10_000), 2),
    "it leaves a stalled table": (case({"since": 0}, {"since": 0}, {}, shown_ms=10_000), 3),
    "and one that is over": (case({"stage": "over"}, {"since": 0}, shown_ms=10_000), 2),
    "unless all are": (case({"stage": "over"}, {"stage": "over"}, shown_ms=30_000), 1),
}


def test_the_screen_follows_the_most_exciting_table():
    given = [given for given, _ in CASES.values()]
    chosen = evaluate("mooncake/screen/follow.js", "module.tableToFollow(...each)", given)
    assert dict(zip(CASES, chosen, strict=True)) == {name: table for name, (_, table) in CASES.items()}
