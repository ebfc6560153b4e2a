"""Where the server may send. A subscription names its own address, so it must not name just any."""

import re

# The push services of Chrome and its relatives, Firefox, Safari and Edge.
KNOWN_SERVICES = (
    r"https://fcm\.googleapis\.com",
    r"https://jmt17\.google\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
)


def service_of(endpoint: str, services: tuple[str, ...]) -> str | None:
    """The endpoint's origin, if it is one of the services'.

    The text is matched whole and never parsed, so no HTTP client can find another host in it.
    """
    match = re.fullmatch(rf"({'|'.join(services)})/[!-~]*", endpoint)
    return match[1] if match else None
