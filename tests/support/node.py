"""Running scripts in Node, as ES modules. A test that needs Node is skipped where it is missing."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache

import pytest

# With no package.json, Node 20.19 and 22.7 or later know a module by its syntax. Debian 12's Node 18 has
# to be told, with a flag that the newest ones no longer have.
MODULES = "--experimental-default-type"


@cache
def _flags(program):
    options = subprocess.run([program, "--help"], capture_output=True, encoding="utf-8", check=True).stdout
    return [f"{MODULES}=module"] if MODULES in options else []


def _command(*arguments):
    program = shutil.which("node")
    if not program:
        pytest.skip("Node is not installed: node was not found")
    return [program, *_flags(program), *arguments]


def node(*arguments, stdin=""):
    """What Node printed. If it fails, so does the test."""
    command = _command(*arguments)
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=300)
    if done.returncode:
        pytest.fail(f"Node exited with {done.returncode}:\n{done.stdout}{done.stderr}", pytrace=False)
    return done.stdout


def run_node(script_path, data):
    """Give a script JSON on its standard input, and read JSON from its standard output."""
    return json.loads(node(script_path, stdin=json.dumps(data)))


@contextmanager
def talking_to(script_path):
    """A function that gives a running script a line of JSON, and reads one back."""
    pipe = subprocess.PIPE
    with subprocess.Popen(_command(script_path), stdin=pipe, stdout=pipe, encoding="utf-8") as script:

        def tell(data):
            print(json.dumps(data), file=script.stdin, flush=True)
            return json.loads(script.stdout.readline())

        yield tell
