"""Games go on while workers and Redis are harmed, and then what each player saw is held against the logs."""
