"""The HTTP API: what every room has, and what each game adds."""
