import pytest

from scripts import generated


@pytest.mark.slow
def test_no_generated_file_is_stale():
    stale = [
        str(path.relative_to(generated.ROOT))
        for path, text in generated.files().items()
        if not path.exists() or path.read_text("utf-8") != text
    ]
    assert not stale, "run scripts/generate"


def test_the_schema_holds_every_command_and_event():
    described = generated.schema()["$defs"]
    assert described["Roll"]["required"] == ["type", "step"]
    assert {"$ref": "#/$defs/Thrown"} in described["AnyEvent"]["anyOf"]
    assert "Move" not in described
