"""Serves the metrics of all workers, on a port of its own so that they are never public by accident."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Metric, start_http_server
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead


class _LivingWorkers(MultiProcessCollector):
    """A worker that was killed could not take its own gauges down."""

    def collect(self) -> Iterable[Metric]:
        living = {str(child.pid) for child in multiprocessing.active_children()}
        for path in Path(self._path).glob("gauge_live*.db"):
            if (pid := path.stem.rpartition("_")[2]) not in living:
                mark_process_dead(pid, self._path)  # type: ignore[no-untyped-call]
        return super().collect()  # type: ignore[no-untyped-call, no-any-return]


@contextmanager
def exporting(host: str, port: int, workers: int) -> Iterator[None]:
    with ExitStack() as stack:
        registry = REGISTRY
        if workers > 1:
            directory = stack.enter_context(tempfile.TemporaryDirectory(prefix="dicehall-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = directory  # the workers inherit it
            registry = CollectorRegistry()
            _LivingWorkers(registry, directory)  # type: ignore[no-untyped-call]
        server, _ = start_http_server(port, host, registry)
        stack.callback(server.shutdown)
        yield
