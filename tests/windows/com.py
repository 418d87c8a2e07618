"""Runs in Windows Python: the interpreter's values as COM VARIANTs, and late-bound calls made as VBA makes them."""

import ctypes
import time
from ctypes import POINTER, Structure, Union, byref, c_double, c_int16, c_int32, c_int64, c_uint, c_uint16, c_void_p

from pyopenvba.exceptions import VBARuntimeError
from pyopenvba.interpreter import _values as vba
from pyopenvba.interpreter._objects import VBAObject

EMPTY, INTEGER, LONG, DOUBLE, CURRENCY, DATE, STRING, DISPATCH, ERROR, BOOLEAN, VARIANT = (
    0,
    2,
    3,
    5,
    6,
    7,
    8,
    9,
    10,
    11,
    12,
)
ARRAY, BY_REFERENCE = 0x2000, 0x4000
_CELL_ERRORS, _LEFT_OUT = -2146828288, -2147352572
_ADD_REFERENCE, _IDS_OF_NAMES, _INVOKE = 1, 5, 6  # places in IDispatch's table of methods
_METHOD_OR_PROPERTY, _ENGLISH, _NO_INTERFACE = 3, 1033, bytes(16)

automation = ctypes.WinDLL("oleaut32")
automation.SysAllocString.restype = automation.SafeArrayCreate.restype = c_void_p


class Variant(Structure):
    class _Value(Union):
        _fields_ = (
            ("pointer", c_void_p),
            ("double", c_double),
            ("wide", c_int64),
            ("long", c_int32),
            ("short", c_int16),
            ("largest", c_void_p * 2),
        )

    _anonymous_ = ("value",)
    _fields_ = (("kind", c_uint16), ("value", _Value))


class _Parameters(Structure):
    _fields_ = (("values", POINTER(Variant)), ("names", c_void_p), ("count", c_uint), ("named", c_uint))


class _Exception(Structure):
    _fields_ = (("code", c_uint), ("source", c_void_p), ("description", ctypes.c_wchar_p), ("rest", c_void_p * 5))


def _elements(array, count):
    """A SAFEARRAY's VARIANTs. Like the interpreter, it keeps them column by column."""
    data = c_void_p()
    automation.SafeArrayAccessData(c_void_p(array), byref(data))
    automation.SafeArrayUnaccessData(c_void_p(array))
    return (Variant * count).from_address(data.value)


def to_variant(value):
    match value:
        case vba.VBAArray():
            bounds = [number for low, high in value.bounds for number in (high - low + 1, low)]
            array = automation.SafeArrayCreate(VARIANT, len(value.bounds), (c_int32 * len(bounds))(*bounds))
            _elements(array, len(value.items))[:] = list(map(to_variant, value.items))
            return Variant(ARRAY | VARIANT, pointer=array)
        case vba.VBAErrorValue():
            return Variant(ERROR, long=_CELL_ERRORS + value.number)
        case vba.VBACurrency():
            return Variant(CURRENCY, wide=int(value * 10_000))
        case vba.VBADate():
            return Variant(DATE, double=value.serial)
        case bool():
            return Variant(BOOLEAN, short=-value)
        case int():
            return Variant(LONG, long=value)
        case float():
            return Variant(DOUBLE, double=value)
        case str():
            return Variant(STRING, pointer=automation.SysAllocString(value))
    return Variant(ERROR, long=_LEFT_OUT) if value is vba.MISSING else Variant(EMPTY)


def from_variant(variant):
    if variant.kind == ARRAY | VARIANT:
        array, bounds, count = c_void_p(variant.pointer), [], 1
        for dimension in range(1, automation.SafeArrayGetDim(array) + 1):
            low, high = c_int32(), c_int32()
            automation.SafeArrayGetLBound(array, dimension, byref(low))
            automation.SafeArrayGetUBound(array, dimension, byref(high))
            bounds.append((low.value, high.value))
            count *= high.value - low.value + 1
        return vba.VBAArray(bounds, items=list(map(from_variant, _elements(variant.pointer, count))))
    if variant.kind == DISPATCH:
        return Remote(variant.pointer)
    if variant.kind == ERROR:
        return vba.VBAErrorValue(variant.long & 0xFFFF)
    if variant.kind == STRING:
        return ctypes.wstring_at(variant.pointer) if variant.pointer else ""
    return {LONG: variant.long, DOUBLE: variant.double}.get(variant.kind, vba.EMPTY)


class Remote(VBAObject):
    """An object in another process, as VBA sees one that is declared As Object."""

    seconds = 0.0
    """Spent inside COM, by all of them."""

    def __init__(self, pointer):
        self._pointer = pointer
        self._method(_ADD_REFERENCE)()

    def _method(self, place, *types):
        table = ctypes.cast(self._pointer, POINTER(POINTER(c_void_p)))[0]
        function = ctypes.WINFUNCTYPE(c_int32, c_void_p, *types)(table[place])
        return lambda *arguments: function(self._pointer, *arguments)

    def vba_get(self, name, args=(), named=None):
        owned = [to_variant(value) for value in reversed(args)]
        # VBA passes an array variable by reference.
        passed = [
            Variant(each.kind | BY_REFERENCE, pointer=ctypes.addressof(each) + Variant.value.offset)
            if each.kind & ARRAY
            else each
            for each in owned
        ]
        parameters = _Parameters((Variant * len(passed))(*passed), None, len(passed), 0)
        member, result, raised = c_int32(), Variant(), _Exception()
        find = self._method(_IDS_OF_NAMES, c_void_p, c_void_p, c_uint, c_uint, c_void_p)
        invoke = self._method(_INVOKE, c_int32, c_void_p, c_uint, c_uint16, c_void_p, c_void_p, c_void_p, c_void_p)
        start = time.perf_counter()
        status = find(_NO_INTERFACE, byref(ctypes.c_wchar_p(name)), 1, _ENGLISH, byref(member))
        if status >= 0:
            details = byref(parameters), byref(result), byref(raised), byref(c_uint())
            status = invoke(member, _NO_INTERFACE, _ENGLISH, _METHOD_OR_PROPERTY, *details)
        Remote.seconds += time.perf_counter() - start
        value = from_variant(result)
        for variant in (*owned, result):
            automation.VariantClear(byref(variant))
        if status < 0:
            raise VBARuntimeError(status, raised.description or f"Automation error {status % 2**32:#x}")
        return value
