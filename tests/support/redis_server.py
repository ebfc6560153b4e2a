from bench.rig.processes import DURABLE, RedisServer

__all__ = ["DURABLE", "RedisServer"]
