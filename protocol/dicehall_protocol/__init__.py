"""Dicehall's commands, events and views, and their JSON codec."""

from dicehall_protocol.refusals import Refused

__all__ = ["Refused"]
