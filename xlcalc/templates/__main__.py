"""`python -m xlcalc.templates`, run at the top of a checkout, writes workbooks/ again."""

from itertools import product
from pathlib import Path

from xlcalc import languages, templates
from xlcalc.hosts.files import write_whole


def place(name: str, portable: bool, language: languages.Language) -> Path:
    return Path("workbooks", language.code * (language != languages.ENGLISH), "portable" * portable, f"{name}.xlsx")


if __name__ == "__main__":
    for (name, portable), language in product(templates.EDITIONS, map(languages.Language, languages.codes())):
        path = place(name, portable, language)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, templates.compute(name, portable, language=language).to_bytes())
