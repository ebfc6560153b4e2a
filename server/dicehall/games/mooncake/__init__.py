"""Mooncake: one bowl, and the party that is made of many."""
