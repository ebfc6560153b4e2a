from string import Formatter

from dicehall.spreadsheets.wording import CATALOGUE


def test_every_translation_states_the_same_facts():
    for key, texts in CATALOGUE.items():
        facts = {frozenset(name for _, name, _, _ in Formatter().parse(text) if name) for text in texts}
        assert len(facts) == len({text.count("|") for text in texts}) == 1, key


def test_each_chinese_is_in_its_own_script():
    for key, (_, simplified, traditional) in CATALOGUE.items():
        assert simplified.encode("gb2312", "ignore").decode("gb2312") == simplified, key
        assert traditional.encode("big5", "ignore").decode("big5") == traditional, key
