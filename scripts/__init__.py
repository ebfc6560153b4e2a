"""What the shell scripts here run in Python."""
