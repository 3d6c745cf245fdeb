"""The `marquoir` command."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.core.management import execute_from_command_line
from django.db import DatabaseError

from .environment import SetupError

OPERATOR_COMMANDS = ("backup", "restore", "prune", "rebuild", "links")
EPILOG = """\
other commands:
  marquoir backup FILE                 copy every sheet to FILE, even while serving
  marquoir restore FILE                load a backup into an empty database
  marquoir links [TEXT]                list the series and contests, with their own links
  marquoir prune --days N [--dry-run]  delete the sheets left alone for N days
  marquoir rebuild                     derive every standing afresh from the hands
  marquoir manage ...                  Django's manage.py
"""


@contextmanager
def _one_line_errors() -> Iterator[None]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "marquoir.settings")
    try:
        yield
    except SetupError as error:
        sys.exit(f"marquoir: {error}")


@contextmanager
def _one_line_storage_errors() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise SetupError(f"cannot use the database: {str(error).splitlines()[0]}") from error
    except OSError as error:
        raise SetupError(f"cannot use {error.filename or 'a file'}: {error.strerror}") from error


def _between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return parse


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="marquoir",
        description="Serve Marquoir, the scoresheet for Scopa.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--host", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=_between(0, 65535), default=8000, help="default: 8000")
    parser.add_argument("--workers", type=_between(1, 64), default=1, help="processes (default: 1)")
    parser.add_argument("--lan", action="store_true", help="serve the home network, and show its QR code")
    return parser


def manage(arguments: list[str], program: str) -> None:
    if arguments[:1] == ["runserver"]:
        os.environ.setdefault("MARQUOIR_DEBUG", "1")
    operating = arguments and arguments[0] in OPERATOR_COMMANDS
    with _one_line_errors(), _one_line_storage_errors() if operating else nullcontext():
        execute_from_command_line([program, *arguments])


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["manage"]:
        return manage(arguments[1:], program="marquoir manage")
    if arguments and arguments[0] in OPERATOR_COMMANDS:
        return manage(arguments, program="marquoir")
    with _one_line_errors(), _one_line_storage_errors():
        options = _parser().parse_args(arguments)
        from .server.serve import serve

        host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
        return serve(host, options.port, options.workers, options.lan)
