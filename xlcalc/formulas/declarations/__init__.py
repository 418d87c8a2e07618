"""Every formula, declared once. A module here is a section of the reference page, in this order."""

from importlib import import_module

for _section in (
    "draws",
    "tournament",
    "deals",
    "settlements",
    "house",
    "cards",
    "ranges",
    "pushfold",
    "spots",
    "reviews",
    "histories",
    "bankroll",
    "schedules",
    "logs",
    "about",
):
    import_module(f"{__name__}.{_section}")
