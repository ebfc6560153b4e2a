"""The Content-Security-Policy."""

import re
from collections.abc import Iterable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
# A browser ignores a policy on these, and it would add 3 KB to a first load.
_PAGE_PART = re.compile(r"^/static/.*\.(js|css|json)$")


class ContentPolicy:
    """Middleware. The only inline scripts that may run are those with these hashes."""

    def __init__(self, app: ASGIApp, script_hashes: Iterable[str]) -> None:
        scripts = " ".join(f"'{source}'" for source in ("self", *script_hashes))
        self._app = app
        self._header = (b"content-security-policy", _POLICY.format(scripts=scripts).encode())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], self._header]
            await send(message)

        needs_policy = scope["type"] == "http" and not _PAGE_PART.search(scope["path"])
        await self._app(scope, receive, send_with_policy if needs_policy else send)
