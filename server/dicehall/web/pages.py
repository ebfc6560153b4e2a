"""The client's bundle, served under the hash of all its files, so that a page never mixes two releases."""

import base64
import gzip
import hashlib
import html
import re
from functools import partial
from pathlib import Path, PurePosixPath

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.web.previews import Previews
from dicehall_protocol import Refused

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
_FOREVER = "public, max-age=31536000, immutable"
_A_DAY = "public, max-age=86400"


class Pages:
    def __init__(self, directory: Path) -> None:
        # Read once, so that an upgrade on disk cannot change what this build's address serves.
        paths = sorted(path for path in directory.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}
        self._gzipped: dict[str, bytes] = {}
        self._previews = Previews(self._files["previews.json"])
        digest = hashlib.sha256()
        for name, content in self._files.items():
            digest.update(b"%b\0%b\0" % (name.encode(), content))
        self.build = digest.hexdigest()[:12]
        self.script_hashes = [
            "sha256-" + base64.b64encode(hashlib.sha256(script).digest()).decode()
            for script in re.findall(rb"<script[^>]*>(.*?)</script>", self._files["index.html"], re.DOTALL)
            if script
        ]
        self.routes = [
            Route("/", self._page),
            Route("/r/{code}", self._page),
            Route("/r/{code}/{rest:path}", self._page),
            Route("/r/{rest:path}", self._page),
            Route("/static/{build}/{name:path}", self._static_file),
            # It can serve only the pages under its own address.
            Route("/service-worker.js", partial(self._root_file, "service-worker.js", "no-cache")),
            # Chat apps and home screens keep these addresses, which must therefore outlive a release.
            *(
                Route(name.removeprefix("public"), partial(self._root_file, name, _A_DAY))
                for name in self._files
                if name.startswith("public/")
            ),
        ]

    async def _page(self, request: Request) -> Response:
        values = await self._previews.of(request) | {
            # Relative, so that it holds behind a proxy at any sub-path.
            "base": "../" * (request.scope["path"].count("/") - 1) or "./",
            "static": f"static/{self.build}",
            "build": self.build,
        }
        template = self._files["index.html"].decode()
        page = re.sub(r"\{\{(\w+)\}\}", lambda hole: html.escape(values[hole[1]]), template)
        return Response(page, headers={"Cache-Control": "no-cache"}, media_type="text/html")

    async def _static_file(self, request: Request) -> Response:
        name = request.path_params["name"]
        if request.path_params["build"] != self.build or name not in self._files:
            raise Refused("not_found", "This release has no such file. Reload the page.")
        return self._reply(request, name, _FOREVER)

    async def _root_file(self, name: str, caching: str, request: Request) -> Response:
        return self._reply(request, name, caching)

    def _reply(self, request: Request, name: str, caching: str) -> Response:
        content = self._files[name]
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            if name not in self._gzipped:
                self._gzipped[name] = gzip.compress(content)
            content, headers["Content-Encoding"] = self._gzipped[name], "gzip"
        return Response(content, headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])
