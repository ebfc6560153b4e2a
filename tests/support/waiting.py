from bench.rig.waiting import until

__all__ = ["until"]
