"""Serves the old import paths of moved.py. Nothing is imported until a program asks for a name."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from .moved import MOVED, REST

_before_setting: dict[tuple[str, str], Any] = {}


def _home(module: str, name: str) -> tuple[ModuleType, str]:
    """The module that holds an old module's name today, and what it is called there."""
    place = MOVED[module].get(name) or MOVED[module].get(REST)
    if not place or name.startswith("__"):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    new_module, _, new_name = place.partition(":")
    return import_module(new_module), new_name or name


def _moved_name(module: str, name: str) -> Any:
    return getattr(*_home(module, name))


class _MovedModule(ModuleType):
    """Stands where a module was. Reading or setting one of its names goes to that name's new home."""

    def __getattr__(self, name: str) -> Any:
        return _moved_name(self.__name__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("__") or isinstance(value, _MovedModule):
            super().__setattr__(name, value)
        else:
            _before_setting.setdefault((self.__name__, name), getattr(self, name, None))
            setattr(*_home(self.__name__, name), value)

    def __delattr__(self, name: str) -> None:
        """This is how a test's patch is undone, so the name gets back what it had."""
        if (self.__name__, name) in _before_setting:
            setattr(*_home(self.__name__, name), _before_setting.pop((self.__name__, name)))
        else:
            delattr(*_home(self.__name__, name))

    def __dir__(self) -> list[str]:
        places = MOVED[self.__name__]
        rest = dir(import_module(places[REST])) if REST in places else []
        return [name for name in (*places, *rest) if name != REST]

    @property
    def __all__(self) -> list[str]:
        return [name for name in dir(self) if not name.startswith("_")]


class _StandIn(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _MovedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run."""


class _WithMovedNames(Loader):
    """Loads a module that is still there, and has it answer for the names that have left it."""

    def __init__(self, loader: Loader) -> None:
        self.loader = loader

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__getattr__=partial(_moved_name, module.__name__), __loader__=self.loader)
        self.loader.exec_module(module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.loader:
            spec.loader = _WithMovedNames(spec.loader)
            return spec
        is_package = any(other.startswith(f"{name}.") for other in MOVED)
        return ModuleSpec(name, _StandIn(), is_package=is_package)


def serve_old_imports() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
