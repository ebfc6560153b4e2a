"""Dicehall: a multiplayer server for Five Dice and Mooncake."""
