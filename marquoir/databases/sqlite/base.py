"""SQLite, with a request's own limit on waiting, and no write acknowledged once its file is gone."""

import os
from typing import Any

from django.db.backends.sqlite3 import base

from scoring.queries import patience

from . import files


class DatabaseWrapper(base.DatabaseWrapper):
    _log: files.Identity = None

    def check_files(self) -> None:
        with self.wrap_database_errors:
            files.check(str(self.settings_dict["NAME"]), self._log)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._log = None
        files.check(str(self.settings_dict["NAME"]))  # Connecting would make an empty database.
        if limit := patience.current.get():
            conn_params = conn_params | {"timeout": limit.seconds}
        connection = super().get_new_connection(conn_params)
        self._log = files.identity(f"{os.path.realpath(self.settings_dict['NAME'])}-wal")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        self.check_files()
        if limit := patience.current.get():
            self.connection.execute(f"PRAGMA busy_timeout = {limit.seconds * 1000:.0f}")
        super()._start_transaction_under_autocommit()  # type: ignore[misc]

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self.check_files()
