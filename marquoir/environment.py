"""Reading the environment. A wrong value stops the start with a line that names it."""

import ipaddress
import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from filelock import FileLock

ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


class SetupError(Exception):
    """Something the operator must fix. The message is one line."""


def data_dir() -> Path:
    chosen = os.environ.get("MARQUOIR_DATA_DIR")
    folder = Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("marquoir")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SetupError(
            f"cannot write to the data folder {folder} ({error.strerror}); "
            "set MARQUOIR_DATA_DIR to a folder that you can write to"
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("MARQUOIR_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()


def sqlite(path: Path | str) -> dict[str, Any]:
    """IMMEDIATE makes writers queue instead of failing.

    FULL has a saved hand survive a power cut; on macOS it takes fullfsync too.
    """
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 15,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "CONN_MAX_AGE": None, "OPTIONS": options}


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    guarded_sqlite = {"ENGINE": "marquoir.databases.sqlite"}
    if not url:
        return sqlite(folder / "marquoir.sqlite3") | guarded_sqlite
    if url.partition("://")[0] not in ("postgres", "postgresql", "sqlite"):
        raise SetupError("DATABASE_URL must start with postgres:// or sqlite://")
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError as error:
        raise SetupError("DATABASE_URL cannot be read; percent-encode its user name and password") from error
    if url.startswith("sqlite"):
        return sqlite(str(config["NAME"])) | guarded_sqlite
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise SetupError('DATABASE_URL needs the "postgres" extra: pip install ".[postgres]"') from error
    given: Any = config.get("OPTIONS", {})
    options = {"connect_timeout": 3, "tcp_user_timeout": 10_000, **given}
    return config | {"OPTIONS": options}


def public_url() -> str:
    url = os.environ.get("MARQUOIR_PUBLIC_URL", "").strip().rstrip("/").lower()
    if url and not ORIGIN.fullmatch(url):
        raise SetupError(f"MARQUOIR_PUBLIC_URL must look like https://scopa.example.org, not {url!r}")
    return url


def trusted_proxies() -> list[str]:
    proxies = os.environ.get("MARQUOIR_TRUSTED_PROXIES", "").replace(",", " ").split()
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError as error:
            message = f"MARQUOIR_TRUSTED_PROXIES takes addresses or networks, not {proxy!r}"
            raise SetupError(message) from error
    return proxies


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip()
    if text and not text.isdecimal():
        raise SetupError(f"{name} must be a whole number, not {text!r}")
    return int(text) if text else default
