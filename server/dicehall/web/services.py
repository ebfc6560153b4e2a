"""What routes and sockets share, and how a request reaches it."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from dicehall.rooms.archive import Archive
from dicehall.rooms.offload import Offload, Once
from dicehall.rooms.seasons import Seasons
from dicehall.rooms.worker import Worker
from dicehall.web.config import Config
from dicehall.web.limits import Limiter
from dicehall.web.open_files import OpenFiles


@dataclass(frozen=True)
class Services:
    config: Config
    worker: Worker
    limiter: Limiter
    archive: Archive
    seasons: Seasons
    offload: Offload
    once: Once
    open_files: OpenFiles


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
