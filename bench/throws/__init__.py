"""Throwing in both games on a slow phone: is any input dropped, or any frame long?"""
