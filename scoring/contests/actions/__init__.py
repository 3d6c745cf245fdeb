"""The organiser's changes, each inside `lock.organising`."""
