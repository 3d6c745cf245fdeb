"""Every change that a contest's organiser makes, each inside `lock.organising`."""
