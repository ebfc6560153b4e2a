"""The client's files, served under the hash of them all, so that a page never mixes two releases."""

import gzip
import hashlib
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall_protocol import Refused

_PACKAGE = Path(__file__).resolve().parents[1]
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def client_directory() -> Path:
    """An installed wheel holds the bundle; a checkout has it beside its sources."""
    packaged = _PACKAGE / "static"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "client/dist"


class Pages:
    def __init__(self, directory: Path) -> None:
        # Read once, so that an upgrade on disk cannot change what this build's address serves.
        paths = sorted(path for path in directory.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}
        self._gzipped: dict[str, bytes] = {}
        digest = hashlib.sha256()
        for name, content in self._files.items():
            digest.update(b"%b\0%b\0" % (name.encode(), content))
        self.build = digest.hexdigest()[:12]
        self.routes = [
            Route("/", self._page),
            Route("/r/{rest:path}", self._page),
            Route("/static/{build}/{name:path}", self._file),
        ]

    async def _page(self, request: Request) -> Response:
        # Relative, so that it holds behind a proxy at any sub-path.
        base = "../" * (request.scope["path"].count("/") - 1) or "./"
        page = self._files["index.html"].decode()
        for hole, value in (("base", base), ("static", f"static/{self.build}"), ("build", self.build)):
            page = page.replace("{{" + hole + "}}", value)
        return Response(page, headers={"Cache-Control": "no-cache"}, media_type="text/html")

    async def _file(self, request: Request) -> Response:
        name = request.path_params["name"]
        if request.path_params["build"] != self.build or name not in self._files:
            raise Refused("not_found", "This release has no such file. Reload the page.")
        content = self._files[name]
        headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            if name not in self._gzipped:
                self._gzipped[name] = gzip.compress(content)
            content, headers["Content-Encoding"] = self._gzipped[name], "gzip"
        return Response(content, headers=headers, media_type=_TYPES[Path(name).suffix])
