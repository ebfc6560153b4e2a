import pytest

from tests.support.spreadsheets import prizes, read, refusal

SIMPLIFIED = (
    "电视 月饼 茶叶 毛巾 花生油 微波炉 蓝牙音箱 充电宝 铁观音 凤梨酥 拖鞋 口罩 U盘 T恤 苹果 米 红包 洗洁精"
)
TRADITIONAL = (
    "電視 月餅 茶葉 毛巾 花生油 微波爐 藍牙喇叭 行動電源 鐵觀音 鳳梨酥 拖鞋 口罩 T恤 蘋果 米 紅包 USB線"
)
WESTERN = (
    "Café Crème Piña Pokémon Nestlé Lola’s £5 €20 ½kg Kühlbox Größe Éclair Jalapeños LEGO®set Açaí Glühwein"
)


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5"]
)
def test_every_encoding_gives_the_same_prizes_and_no_warning(codec):
    data = "獎項\t獎品\t數量\r\n狀元\t電視\t1\r\n一秀\t糖果\t32\r\n".encode(codec)
    assert prizes(data) == [(1, "電視", 1), (6, "糖果", 32)]
    assert read(data).warnings == []


@pytest.mark.parametrize(
    ("codec", "names"),
    [("gb18030", SIMPLIFIED), ("gb18030", TRADITIONAL), ("big5", TRADITIONAL), ("cp1252", WESTERN)],
    ids=["simplified", "traditional-gb", "traditional-big5", "western"],
)
def test_one_name_is_enough_to_tell_the_code_page(codec, names):
    assert [prizes(f"1,{name},1".encode(codec))[0][1] for name in names.split()] == names.split()


def test_a_close_call_between_code_pages_is_a_warning():
    assert "read as GB18030" in read("1,布,1".encode("gb18030")).warnings[0]


def test_text_that_is_utf8_by_accident_is_a_warning():
    assert "read as UTF-8" in read("1,茅台,1".encode("gb18030")).warnings[0]


def test_text_in_some_other_code_page_is_a_warning():
    assert "If names look wrong" in read("1,Телевизор,1".encode("cp1251")).warnings[0]


def test_damaged_utf8_is_refused_by_row_and_not_read_as_a_code_page():
    data = "奖项,奖品,数量\n1,电视,1\n".encode() + b"2,Caf\xe9s,2\n"
    assert refusal(data).startswith("Row 3: some characters are damaged")
