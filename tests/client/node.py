"""Calling the client's modules from a test."""

import json
import subprocess
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"


def evaluate(path, expression, cases):
    """The expression's value for each `each` of the cases, with the exports of this file as `module`."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as module from "{(CLIENT / path).as_uri()}";
        console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((each) => {expression})));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(list(cases)), encoding="utf-8"))
