"""One party on several workers: its speed, and what a distant Redis, a lost worker and chat do to it.

It knows only the `dicehall` command and the stable protocol, so it can measure any release.
"""
