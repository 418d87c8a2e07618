"""Recent results, by their full input. A sheet calls a formula once for each player with the same ranges."""

import copy
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, ParamSpec, TypeVar

import numpy as np

from xlcalc.errors import InputError

MOST_BYTES = 64 << 20
_BYTES_PER_OBJECT = 200

_P = ParamSpec("_P")
_R = TypeVar("_R")

_entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
_lock = threading.Lock()
_bytes_held = 0


def recall(solve: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
    """`solve(*args)`, or its remembered result or refusal. Callers must not change what they get."""
    key = (solve, _frozen(args), _frozen(tuple(kwargs.items())))
    with _lock:
        entry = _entries.get(key)
        if entry:
            _entries.move_to_end(key)
    if entry:
        result = entry[0]
    else:
        try:
            result = solve(*args, **kwargs)
        except InputError as refusal:
            result = copy.copy(refusal)  # without the traceback, which holds every frame's arrays
        _remember(key, result)
    if isinstance(result, InputError):
        raise copy.copy(result)
    return result


def forget() -> None:
    """Empty the cache."""
    global _bytes_held
    with _lock:
        _entries.clear()
        _bytes_held = 0


def _remember(key: Hashable, result: object) -> None:
    global _bytes_held
    size = _size(key) + _size(result)
    with _lock:
        if key not in _entries:
            _entries[key] = result, size
            _bytes_held += size
        while _bytes_held > MOST_BYTES:
            _bytes_held -= _entries.popitem(last=False)[1][1]


def _frozen(value: Any) -> Hashable:
    if isinstance(value, np.ndarray):
        return value.dtype.char, value.shape, value.tobytes()
    if isinstance(value, tuple | list):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return _frozen(tuple(value.items()))
    return value


def _size(value: object) -> int:
    if isinstance(value, np.ndarray):
        return _BYTES_PER_OBJECT + value.nbytes
    if isinstance(value, bytes | str):
        return _BYTES_PER_OBJECT + len(value)
    if isinstance(value, tuple | list):
        return sum(map(_size, value))
    if isinstance(value, dict):
        return _size(tuple(value.items()))
    return _BYTES_PER_OBJECT
