"""Keeping glibc from holding on to memory that a worker has finished with."""

import ctypes
import os
import platform

M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Call it before any thread starts. Each would get a heap that stays as large as its largest request."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)
        os.environ["MALLOC_ARENA_MAX"] = "1"  # For the workers.


def release_free_memory() -> None:
    """Python keeps its small objects apart, so they cannot use the room that long texts have left."""
    if _glibc:
        _glibc.malloc_trim(0)
