"""Lists of prizes as people type them in a chat, or lay them out in a sheet."""

from itertools import permutations

import pytest

from tests.support.spreadsheets import prizes, read, refusal, text, xlsx

ENGLISH = [(1, "Air fryer", 1), (2, "Umbrella", 2), (5, "Hand towel", 16)]
CHINESE = [(1, "空气炸锅", 1), (2, "雨伞", 2), (5, "洗衣液", 16)]


def typed(pattern, rows=ENGLISH, tiers=("1st prize", "2nd prize", "5th prize")):
    lines = zip(tiers, rows, strict=True)
    return "\n".join(pattern.format(tier=tier, item=item, count=count) for tier, (_, item, count) in lines)


def chinese(pattern):
    return typed(pattern, CHINESE, ("状元", "对堂", "二举"))


@pytest.mark.parametrize("gap", [" ", ", ", " - ", ": ", "\t"])
@pytest.mark.parametrize("count", ["{count}", "x{count}", "{count} pcs"])
def test_tier_item_and_count_come_in_any_order(gap, count):
    for order in permutations(["{tier}", "{item}", count]):
        assert prizes(typed(gap.join(order))) == ENGLISH, order


@pytest.mark.parametrize("gap", [" ", "，", "：", "　"])
@pytest.mark.parametrize("count", ["{count}", "×{count}", "{count}个", "{count}名"])
def test_and_so_they_do_in_chinese(gap, count):
    for order in permutations(["{tier}", "{item}", count]):
        assert prizes(chinese(gap.join(order))) == CHINESE, order


@pytest.mark.parametrize(
    "pattern",
    [
        "{tier}: {item} ({count})",
        "{tier} ({count}): {item}",
        "{tier} ({count} winners) — {item}",
        "{tier} = {count} x {item}",
        "{tier}: {count} pieces of {item}",
        "{tier}: {item}, qty {count}",
        "{item} x {count} ({tier})",
        "• {tier}: {item} ×{count}.",
        "7) {tier}: {item} *{count}",
        "-\t{tier}: {item} x{count}",
        "🎁 *{tier}* 👉 {item} x{count} 🎉",
        "- [ ] **{tier}:** {item}, {count}",
        "[9/20, 8:15 PM] Tita Lu: {tier}: {item} x{count}",
        "## {tier}\n- {item} x{count}\n",
        "{tier} ({count} pcs):\n{item}",
        "{tier}\n{item}, {count}",
        "{tier}\t{item} ({count} pcs)",
        "{tier} x{count}\t{item}",
        "| _{tier}_ | {item} | {count} |",
    ],
)
def test_marks_and_layouts_change_nothing(pattern):
    assert prizes(typed(pattern)) == ENGLISH
    talk = "Hi all! Prizes for Saturday:\nVenue: Hall 2\n\n{}\n\nTotal: 19 prizes\nSee you there!"
    assert prizes(talk.format(typed(pattern))) == ENGLISH


@pytest.mark.parametrize(
    "pattern",
    [
        "{tier}{item}{count}个",
        "{tier}：{count}份{item}",
        "【{tier}】{item}（{count}份）",
        "① {tier}（{count}人）：{item}",
        "一、{tier}（一个四）：{item} 共{count}件；",
        "1.{tier}：{item}*{count}",
        "1️⃣{tier}—{item}{count}",
        "{tier}（{count}名）\n{item}",
        "{tier}：\n  {item} {count}瓶",
    ],
)
def test_nor_do_they_in_chinese(pattern):
    assert prizes(chinese(pattern)) == CHINESE
    assert prizes(f"今年博饼奖品（10人一桌）\n{chinese(pattern)}\n一共19份\n大家中秋快乐！") == CHINESE


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("状元1个，对堂2个，二举十六个", [(1, "", 1), (2, "", 2), (5, "", 16)]),
        ("奖品：状元 烤箱1台 对堂 两箱牛奶", [(1, "烤箱", 1), (2, "牛奶", 2)]),
        ("1st: Oven x1; 2nd: Kettle x2", [(1, "Oven", 1), (2, "Kettle", 2)]),
        ("Oven (1st prize), Kettle (2nd prize)", [(1, "Oven", 1), (2, "Kettle", 1)]),
        ("2nd: Kettle x2, Salt and pepper x3", [(2, "Kettle", 2), (2, "Salt and pepper", 3)]),
        ("一秀：毛巾、肥皂各16个", [(6, "毛巾", 16), (6, "肥皂", 16)]),
        ("一秀32名：牙膏2支", [(6, "牙膏2支", 32)]),
        ("三红4个：抽纸 3包", [(4, "抽纸 3包", 4)]),
        ("状元 500块\n一秀 肥皂32块", [(1, "500块", 1), (6, "肥皂", 32)]),
        ("状元饼 1个\n对堂饼 2个", [(1, "状元饼", 1), (2, "对堂饼", 2)]),
        ("状元\n烤箱\n1台\n对堂\n水壶\n2个", [(1, "烤箱", 1), (2, "水壶", 2)]),
        ("状元：烤箱\n三红（8名）\n食用油", [(1, "烤箱", 1), (4, "食用油", 8)]),
        ("妈妈：状元 烤箱 1台\n[礼物]对堂：水壶2个", [(1, "烤箱", 1), (2, "水壶", 2)]),
        (
            "First prize is an oven.\nSecond prize is two caps.\n3rd: 4 pens",
            [(1, "oven", 1), (2, "caps", 2), (3, "pens", 4)],
        ),
        ("One 1st prize\nThirty-two 6th prizes", [(1, "", 1), (6, "", 32)]),
        ("1st – Oven\n2nd – Cap – 2\n3rd – Pen – 4", [(1, "Oven", 1), (2, "Cap", 2), (3, "Pen", 4)]),
        ("2nd: ₱500 x 2 = ₱1000\n3rd: ₱200 each (4)", [(2, "₱500", 2), (3, "₱200", 4)]),
        ("~~2nd: Mug x2~~\n2nd: Cap x2", [(2, "Cap", 2)]),
        ("1st\tOven x1, Pen x2\n2nd\tCap x2", [(1, "Oven", 1), (1, "Pen", 2), (2, "Cap", 2)]),
        ("奖项,奖品\n状元,烤箱 1\n一秀,牙膏 32", [(1, "烤箱", 1), (6, "牙膏", 32)]),
        ("Tier,Item\n1st,iPhone 15\n2nd,Cap", [(1, "iPhone 15", 1), (2, "Cap", 1)]),
        ("1st\t2nd\n900\t400\n1\t2", [(1, "900", 1), (2, "400", 2)]),
        (
            "Prize,Gift\n1,Oven\n2,抽纸3包\n3,Cap x4\n4,Pen\n5,Tea",
            [(1, "Oven", 1), (2, "抽纸3包", 1), (3, "Cap", 4), (4, "Pen", 1), (5, "Tea", 1)],
        ),
        ("Grand;iPhone 15\n2nd;Cap", [(1, "iPhone 15", 1), (2, "Cap", 1)]),
        ("1st,Oven,1,from Ana\n2nd,Cap,2,from Ben", [(1, "Oven", 1), (2, "Cap", 2)]),
        ("1st 110\n2nd 220", [(1, "", 110), (2, "", 220)]),
        ("6th: Pen x20\nEraser x12", [(6, "Pen", 20), (6, "Eraser", 12)]),
        ("2nd (2 winners)\n- Kettle\n- Lamp\n3rd\n- Cap", [(2, "Kettle", 1), (2, "Lamp", 1), (3, "Cap", 1)]),
        ("对堂\n状元红酒 2瓶\n一秀\n秀才饼 32个", [(2, "状元红酒", 2), (6, "秀才饼", 32)]),
        ("1st - 1 pc\n6th - 32 pcs\nLove, Mama", [(1, "", 1), (6, "", 32)]),
        ("奖项 奖品 数量 单价\n状元 烤箱 1 300\n对堂 水壶 2 80", [(1, "烤箱", 1), (2, "水壶", 2)]),
        ("1st, P2,500, 1\n2nd, P1,000, 2", [(1, "P2,500", 1), (2, "P1,000", 2)]),
        ("状元：红包888元\n对堂：红包200元 2个", [(1, "红包888元", 1), (2, "红包200元", 2)]),
        ("1st: PHP 1000\n2nd: 500 pesos", [(1, "PHP 1000", 1), (2, "500 pesos", 1)]),
        ("1st: 1000 x 1\n2nd: P500x2", [(1, "1000", 1), (2, "P500", 2)]),
        ("Tier,Cash,Qty\n1st,800,1\n2nd,300,2", [(1, "800", 1), (2, "300", 2)]),
        ("奖项,金额\n状元,888\n对堂,200", [(1, "888", 1), (2, "200", 1)]),
        (
            "Item\tQty\n1st prize\nOven\t1\n6th prize\nPen\t4\nCap\t5",
            [(1, "Oven", 1), (6, "Pen", 4), (6, "Cap", 5)],
        ),
        ("\t1st\t2nd\nItem\tOven\tKettle\nQty\t1\t2", [(1, "Oven", 1), (2, "Kettle", 2)]),
        ("1st,,2nd,\nOven,1,Kettle,2\n,,Lamp,3", [(1, "Oven", 1), (2, "Kettle", 2), (2, "Lamp", 3)]),
        ("状元（1名）\t对堂（2名）\n烤箱\t水壶", [(1, "烤箱", 1), (2, "水壶", 2)]),
        ("1st\tOven\t1\t\t6th\tPen\t32\n2nd\tCap\t2", [(1, "Oven", 1), (2, "Cap", 2), (6, "Pen", 32)]),
    ],
)
def test_other_shapes(sheet, expected):
    assert prizes(sheet) == expected


@pytest.mark.parametrize(
    "name",
    [
        *("Xbox 360", "iPhone 15", "Rice 5 kg", "5 kg rice", "3-in-1 coffee", "First aid kit", "Coke 6 pack"),
        *(
            "2x4 bricks",
            "Salt and pepper",
            "Mug (blue)",
            "床上四件套",
            "抽纸3包",
            "三只松鼠",
            "状元饼",
            "7-Eleven card",
        ),
    ],
)
def test_a_number_or_a_tiers_word_may_be_part_of_a_name(name):
    assert prizes(f"1st: Oven x1\n2nd: {name} x2") == [(1, "Oven", 1), (2, name, 2)]


def test_a_message_pasted_into_one_column_of_a_workbook_is_read_by_lines():
    assert prizes(xlsx([line] for line in chinese("{tier}：{item} {count}个").splitlines())) == CHINESE


@pytest.mark.parametrize(
    ("tier", "names"),
    [
        (1, "Chiong-guan|Chiongwan|Chong Guan|Tsiong-guân|Zhuang Yuan"),
        (2, "Tui Tng|Tui-teng|榜眼|Bangyan"),
        (3, "Si Jin|進士|Jinshi"),
        (4, "Sam-hong|探花|Tanhua"),
        (5, "Ji Ku|Li Ki|舉人|Juren"),
        (6, "Itsiu|Yit Siu|秀才|Xiucai"),
    ],
)
def test_traditional_names_have_many_spellings(tier, names):
    for name in names.split("|"):
        assert prizes(f"{name}: Tea x2") == prizes(f"{name}\tTea\t2") == [(tier, "Tea", 2)], name


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("1st 2000\n2nd 800\n3rd 100", "Row 1: “2000” could be a count"),
        ("状元 红包 200\n对堂 红包 100", "Row 1: “200” could be a count"),
        ("1st: iPhone 15\n2nd: Mug\n6th: Pen 32", "Row 1: “15” could be a count"),
        ("1st: Oven x1\n2nd: Cash 500\n6th: Pen x32", "Row 2: “500” could be a count"),
        ("1st: Oven 1\n2nd: Cash 500\n6th: Pen 32", "Row 2: “500” could be a count"),
        ("1 状元 烤箱\n2 对堂 水壶\n3 三红 毛巾", "Row 1: “1” could be a count"),
        ("状元 烤箱 1 20\n对堂 水壶 2 30", "Row 1: “状元 烤箱 1 20” can be read in more than one way"),
        ("Tier,Item,Amount\n1st,Cash,900\n2nd,Cash,400", "Row 2: “900” could be a count"),
        (
            "Tier,Item,Amount,Qty\n1st,Cash,900,1\n2nd,Cash,400,2",
            "Column C (Amount) could be the value of one",
        ),
        ("Oven,1\nKettle,2\nCap,4", "column B could be tiers or counts"),
        ("1. Oven x1\n2. Kettle x2", "could be tiers, or only their order"),
        ("大奖：烤箱\n一等奖：水壶2个", "Row 2: “一等奖” and “大奖” would both be tier 1"),
        ("状元：烤箱1台\n安慰奖：糖果50个", "Row 2: “安慰奖” is not a tier"),
        ("1st: Oven x1\nConsolation prizes\nCandy x50", "Row 2: “Consolation prizes” is not a tier"),
        ("1st: Oven x1\n7th: Candy x50", "Row 2: “7th” is not a tier"),
        ("1st: Oven x1\nDinner at 7", "Row 2: “Dinner at 7” can be read in more than one way"),
        ("一秀（32名）\n毛巾\n肥皂", "Row 2: the count in “一秀（32名）” could be of each"),
        ("奖项,奖品,数量\n对堂（2名）,水壶,4", "Row 2: the count is given as both “2” and “4”"),
        ("1st prize (1000)\n2nd prize (500)", "Row 1: “1000” could be a count"),
        ("2nd: Mug 2-3 pcs", "Row 1: “2-3” is not a clear count"),
        ("王中王：电视1台\n状元：烤箱1台", "Row 1: “王中王” is not a tier"),
        ("状元插金花：电视1台\n状元：烤箱1台", "Row 1: “状元插金花” is not a tier"),
        ("状元\t四个四\t烤箱\t1\n一秀\t一个四\t牙膏\t32", "Columns B and C could both be the item"),
        ("1 Oven 1\n6 Pen 32", "could be tiers, or only their order"),
        ("2nd: Tea 2 boxes 4 tins", "can be read in more than one way"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_two_readings_are_refused_with_their_cause(sheet, cause):
    assert cause in refusal(sheet)


@pytest.mark.parametrize(
    ("sheet", "values", "currency"),
    [
        ('Tier,Item,Qty,Unit price\n1,Oven,1,"₱2,499.50"\n2,Cap,2,80', [2499.5, 80], "₱"),
        ("奖项;奖品;数量;单价（元）;金额\n1;烤箱;1;1.299,50;1299,5\n2;水壶;2;80;160", [1299.5, 80], "元"),
        ("Tier,Item,Qty,Total cost\n1,Oven,1,300\n2,Cap,2,25", [300, 12.5], ""),
        ("1st\tOven\t1\t$120\n2nd\tCap\t2\t$8", [120, 8], "$"),
        ("1st: Oven x1 @ P2,500\n2nd: Cap x2 (P80 each)", [2500, 80], "₱"),
        ("状元：烤箱1台（价值300元）\n对堂：红包两百元 2个", [300, 200], "元"),
        ("1st: ₱1k gift card\n2nd: Huawei P30 x2", [1000, None], "₱"),
    ],
)
def test_a_value_comes_from_a_column_or_from_the_line(sheet, values, currency):
    found = read(sheet)
    assert [(prize.count, prize.value) for prize in found.prizes] == [*zip((1, 2), values, strict=True)]
    assert found.currency == currency


def test_a_prize_is_kept_when_its_value_is_unclear():
    found = read(
        text([("Tier", "Item", "Price"), (1, "Oven", "1.200"), (2, "Cap", "gift"), (3, "Pen", "-")], ";")
    )
    assert [prize.value for prize in found.prizes] == [None] * 3
    assert [note.params["text"] for note in found.warning_details if note.code == "bad_value"] == [
        "1.200",
        "gift",
    ]
