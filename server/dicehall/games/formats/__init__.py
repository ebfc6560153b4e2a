"""The formats: which tables a room has, who hears what, and when a round ends."""
