"""Plain HTTP to loopback."""

import ssl

import httpx

NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # given none, httpx loads every certificate each time


def http_client(timeout: float) -> httpx.AsyncClient:
    """It keeps no connection: on a busy machine, reusing one races the server's closing it."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.AsyncClient(timeout=timeout, limits=limits, trust_env=False, verify=NO_TLS)
