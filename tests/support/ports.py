from bench.rig.processes import free_port

__all__ = ["free_port"]
