"""Live rooms: run commands, follow the log, keep timers and presence, and tell the sockets."""
