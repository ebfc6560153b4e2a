"""A banquet of 100 guests and one of 1,000, on Redis with two workers: how quick they are, and their cost."""
