import json
import logging

from dicehall.web.logs import JsonFormatter


def test_a_log_entry_is_one_line_of_json_whatever_it_quotes():
    record = logging.makeLogRecord({"msg": "a\nb\x1b[2J", "levelname": "ERROR", "room": "AAAAAA"})
    line = JsonFormatter().format(record)
    assert line.isprintable()
    assert json.loads(line).items() >= {"message": "a\nb\x1b[2J", "level": "error", "room": "AAAAAA"}.items()
