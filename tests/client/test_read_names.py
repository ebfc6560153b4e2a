from tests.client.node import evaluate

LISTS = {
    "Ana\r\n\r\n Uncle Ben \n": ["Ana", "Uncle Ben"],
    "Coming tonight: Ana, Ben; Cy\tDi": ["Ana", "Ben", "Cy", "Di"],
    "- Ana\n• Ben\n3) Cy\n4\tDi\n2nd Aunt\nMei (2)": ["Ana", "Ben", "Cy", "Di", "2nd Aunt", "Mei (2)"],
    "#接龙\n博饼名单：\n1. 阿嬷\n2、二叔\n③小美": ["阿嬷", "二叔", "小美"],
    "阿公 阿嬷、大姑，林 小美。": ["阿公", "阿嬷", "大姑", "林 小美"],
    "阿公 阿嬷\u3000大姑": ["阿公", "阿嬷", "大姑"],
}


def test_names_are_read_from_a_list_as_people_type_it():
    read = evaluate("room/lineup/read-names.js", "module.readNames(each)", LISTS)
    assert dict(zip(LISTS, read, strict=True)) == LISTS
