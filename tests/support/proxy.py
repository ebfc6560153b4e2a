from bench.rig.proxy import Proxy

__all__ = ["Proxy"]
