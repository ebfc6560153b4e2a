"""Dice in, points or rank out."""
