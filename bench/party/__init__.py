"""A banquet of 1,000 guests and one of 5,000, on Redis with two workers: their speed and their cost."""
