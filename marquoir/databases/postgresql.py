"""What Marquoir sets on Django's PostgreSQL connections. Importing it takes the "postgres" extra."""

import json
from collections.abc import Callable
from typing import Any

from psycopg.pq import TransactionStatus
from psycopg.types.json import JsonbDumper

# A locked row can take two waits, one for a place in its queue and one for the row: 4 seconds in all.
TIMEOUTS = "SET LOCAL lock_timeout = '2s'; SET LOCAL statement_timeout = '30s'"


def with_timeouts(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    """An execute wrapper that limits each transaction. PgBouncer would not keep a session's settings."""
    database = context["connection"]
    if database.in_atomic_block and database.connection.info.transaction_status == TransactionStatus.IDLE:
        with database.wrap_database_errors:
            database.connection.execute(TIMEOUTS)
    return execute(sql, params, many, context)


class UnescapedJsonDumper(JsonbDumper):
    """A database in SQL_ASCII takes an accented letter, but not JSON's escape for it."""

    def dump(self, obj: Any) -> bytes:
        text: str = (obj.dumps or json.dumps)(obj.obj, ensure_ascii=False)
        return text.encode()
