"""Runs inside LibreOffice: the add-in that Calc calls, and the job that runs when a document has loaded."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import unohelper
from com.sun.star.lang import XServiceInfo
from com.sun.star.task import XJob
from xlcalc_binding import Binder
from xlcalc_link import Link
from xlcalc_settings import COMMAND, GIVES_ARRAY, INTERFACE, JOB, LONGEST_LIST, SERVICE

_link = Link(COMMAND, LONGEST_LIST)
_module, _, _interface = INTERFACE.rpartition(".")
XFormulas = getattr(__import__(_module, fromlist=[_interface]), _interface)


class Formulas(unohelper.Base, XFormulas, XServiceInfo):  # type: ignore[misc, valid-type]
    def __init__(self, context: Any) -> None:
        pass

    def getImplementationName(self) -> str:
        return SERVICE

    def supportsService(self, name: str) -> bool:
        return name == SERVICE

    def getSupportedServiceNames(self) -> tuple[str]:
        return (SERVICE,)


def _method(name: str) -> Callable[..., Any]:
    def call(self: Formulas, *arguments: Any) -> Any:
        result = _link.call(name, arguments)
        if type(result) is list:
            return tuple(map(tuple, result))
        return ((result,),) if GIVES_ARRAY[name] else result

    return call


for _name in GIVES_ARRAY:
    setattr(Formulas, _name, _method(_name))


class BindOnLoad(unohelper.Base, XJob):  # type: ignore[misc]
    def __init__(self, context: Any) -> None:
        pass

    def execute(self, arguments: Any) -> None:
        environment = next(group.Value for group in arguments if group.Name == "Environment")
        document = next((item.Value for item in environment if item.Name == "Model"), None)
        if document and document.supportsService("com.sun.star.sheet.SpreadsheetDocument"):
            Binder(SERVICE, list(GIVES_ARRAY)).bind(document)


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Formulas, SERVICE, (SERVICE,))
g_ImplementationHelper.addImplementation(BindOnLoad, JOB, (JOB,))
