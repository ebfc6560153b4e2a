"""Where the built client is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def client_directory() -> Path:
    """An installed wheel holds the bundle; a checkout has it beside its sources."""
    packaged = _PACKAGE / "static"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "client/dist"
