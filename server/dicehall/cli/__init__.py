"""The `dicehall` command."""

import click

from dicehall.cli.serve import serve
from dicehall.cli.simulate import simulate
from dicehall.cli.verify import verify


@click.group(commands=[serve, simulate, verify], context_settings={"show_default": True})
@click.version_option(package_name="dicehall")
def main() -> None:
    """A multiplayer server for Five Dice and Mooncake."""
