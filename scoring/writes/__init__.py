"""Every change to a sheet. Each runs inside `lock.writing`."""
