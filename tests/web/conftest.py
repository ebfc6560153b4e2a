from tests.support.servers import join, pair, serve, server

__all__ = ["join", "pair", "serve", "server"]
