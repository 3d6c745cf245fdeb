"""Django's SQLite backend, which acknowledges no write once the database's file is gone."""

import os
from typing import Any

from django.db.backends.sqlite3 import base

from . import files


class DatabaseWrapper(base.DatabaseWrapper):
    _log: files.Identity = None

    def check_files(self) -> None:
        with self.wrap_database_errors:
            files.check(str(self.settings_dict["NAME"]), self._log)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._log = None
        files.check(str(self.settings_dict["NAME"]))  # Connecting would make an empty database.
        connection = super().get_new_connection(conn_params)
        self._log = files.identity(f"{os.path.realpath(self.settings_dict['NAME'])}-wal")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        self.check_files()
        super()._start_transaction_under_autocommit()  # type: ignore[misc]

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self.check_files()
