"""Remembering results within so many bytes, wherever a visitor has a say in the arguments or the result."""

from collections.abc import Callable
from functools import cache, wraps
from sys import getsizeof
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

MB = 1024 * 1024
AROUND_AN_ENTRY = 200
PLAIN = frozenset({str, bytes, int, bool, type(None)})

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def weight(value: Any) -> int:
    """The bytes that a value keeps alive, or somewhat more.

    An object may state its `bytes_held`. Else one that compares by identity is taken for a shared constant.
    """
    if type(value) in PLAIN:
        return getsizeof(value)
    if stated := getattr(value, "bytes_held", 0):
        return int(stated)
    if isinstance(value, tuple | list | frozenset):
        return getsizeof(value) + sum(map(weight, value))
    if isinstance(value, dict):
        return getsizeof(value) + sum(map(weight, value)) + sum(map(weight, value.values()))
    if hasattr(value, "__dataclass_fields__") and value.__dataclass_params__.eq:
        return 2 * getsizeof(value) + sum(weight(getattr(value, name)) for name in value.__dataclass_fields__)
    return getsizeof(value)


def remembered(most_bytes: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Like `functools.cache`, but it starts afresh when it is full.

    Evicting entries one by one would take Python code, a lock and several hashes of the key on every hit.
    """

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        held, lock = 0, Lock()

        @cache
        @wraps(function)
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            nonlocal held
            result = function(*args, **kwargs)
            size = AROUND_AN_ENTRY + sum(map(weight, (*args, *kwargs.values(), result)))
            with lock:
                held += size
                if held > most_bytes:
                    cached.cache_clear()
                    held = size
            return result

        return cast(Callable[Arguments, Result], cached)

    return decorate
