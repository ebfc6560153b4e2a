"""What people write in a list of guests for a heading, a table, a department or a staff number."""

import re

from dicehall.spreadsheets.words import TOTAL, fold, normalise, roles_headed, whole_number
from dicehall_protocol.spreadsheets import Role

# For each role, the surest headings first.
_HEADINGS: dict[Role, tuple[str, ...]] = {
    "name": (
        r"((full|complete|employee|emp|staff|guest|attendee|participant|student|member|display) ?)?names?"
        r"|name of \w+|(员工|职工|来宾|宾客|人员|学生|中文)?(姓名|名字)|(员工|人员)名称|中文名",
        r"(first|given|english) ?name|(employee|guest|attendee|participant|member)s?|staff|person"
        r"|名|员工|来宾|宾客|人员|同仁|英文名",
        r"nickname|名称|昵称|称呼",
    ),
    "surname": (r"(last|family) ?name|surname|姓氏?",),
    "number": (
        r"(staff|employee|emp|badge|student|member|personnel|payroll) ?"
        r"(no|number|num|id|code|#)( no| number)?"
        r"|(员工|职工|人员|职员)(编号|工号|号|代码|代号)|工号|工[卡牌]号|员编|学号",
        r"id( no| number)?|badge|编号",
        r"number|no|#|code|号码",
    ),
    "department": (
        r"(department|dept)( name)?|(所[属在])?部门(名称|别)?",
        r"division|team|unit|section|科室|处室|单位|组别",
        r"office|branch|group|company|公司",
    ),
    "table": (r"(assigned )?table ?(no|number|num|#|assignment)?|[桌台席][号次位别]|桌",),
}
_NUMBER = r"(\d{1,5}|[一二三四五六七八九十]{1,3})"
TABLE = re.compile(
    rf"\b(?:table|tbl)\.? ?(?:no\.? ?|#)?(\d{{1,5}}|[a-z]{{3,6}})\b"
    rf"|第? ?{_NUMBER} ?号?桌|桌号? ?:? ?{_NUMBER}"
)
_DEPARTMENT = re.compile(
    r"[\w&/ ]{1,30}(?:部门?|处|科室|办公室|中心|小?组|车间|公司|团队|[课厂]"
    r"| (?:dept\.?|department|team|office|division))"
    r"|(?:财务|人事|行政|销售|市场|研发|技术|生产|采购|客服|业务|资讯|总务)[科室]?"
    r"|sales|marketing|finance|accounting|hr|human resources|it|admin|engineering|operations|legal|logistics"
    r"|production|purchasing|support|r&d|qa|warehouse|management|customer service"
)
_NO_TABLE = re.compile(r"[-–—/?0]*|n/?a|none|tb[ad]|any|[无無]|待定|未定")
_TOTAL = re.compile(rf"{TOTAL}(?: \w+)?(?:[\s:=|]*\d+ ?\w*)?:?|共 ?\d+ ?[人位名]")
_TITLE = re.compile(
    r"\b(list|party|festival|roster|attendees|guests)\b|名单|名册|接龙|博饼|中秋|晚会|年会|:$"
)


def headings(text: str) -> dict[Role, int]:
    return (
        {} if names_table(text) else roles_headed(text, _HEADINGS, ("name", "number", "department", "table"))
    )


def parse_table(text: str) -> int | None:
    """ "3", "Table 3", "T3" or "第三桌"."""
    plain = normalise(text)
    found = TABLE.fullmatch(plain) or re.fullmatch(rf"[t#]? ?{_NUMBER}(?:[.,]0+)?号?", plain)
    return whole_number(found[found.lastindex or 0]) if found else None


def names_table(text: str) -> bool:
    """In words, so that it can be no other number."""
    return bool(TABLE.fullmatch(normalise(text).rstrip(":"))) and parse_table(text.rstrip(":：")) is not None


def is_no_table(text: str) -> bool:
    return bool(_NO_TABLE.fullmatch(fold(text)))


def is_department(text: str) -> bool:
    return bool(_DEPARTMENT.fullmatch(normalise(text)))


def is_code(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{0,4}[-#]?\d[\d-]*[a-z]?", normalise(text)))


def is_staff_number(text: str) -> bool:
    """A code that can be no table's number, and is too short for a phone's."""
    plain = normalise(text)
    return is_code(text) and not re.fullmatch(r"t?[1-9]\d{0,2}|0\d|[\d-]{10,}", plain)


def is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and "@" not in text and not is_code(text) and not names_table(text)


def is_total(text: str) -> bool:
    """Sum is also a surname."""
    return bool(_TOTAL.fullmatch(plain := normalise(text))) and not re.fullmatch(r"sum\D*", plain)


def is_title(text: str) -> bool:
    return bool(_TITLE.search(fold(text)))
