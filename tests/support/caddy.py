"""A proxy on loopback, which has a server at the sub-path /games/dice/ of a site."""

import os
import subprocess
from contextlib import contextmanager

CADDYFILE = """
{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system {directory}
}}
{site} {{
    handle_path /games/dice/* {{
        reverse_proxy 127.0.0.1:{target}
    }}
}}
"""


@contextmanager
def caddy(directory, site, target):
    config = directory / "Caddyfile"
    config.write_text(CADDYFILE.format(directory=directory, site=site, target=target))
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(directory))
    with subprocess.Popen(["caddy", "run", "--config", config], env=os.environ | homes) as process:
        try:
            yield
        finally:
            process.kill()
