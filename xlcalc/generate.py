"""`python -m xlcalc.generate`, run in a checkout, writes every generated file again."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from xlcalc import languages, reference, templates
from xlcalc.files import write_whole
from xlcalc.hosts.threads import use_one_thread
from xlcalc.languages import catalogues
from xlcalc.poker.tables import generate, generate_three_way
from xlcalc.templates import formulas
from xlcalc.templates.charts import solved

ROOT = Path(__file__).parents[1]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*templates.NAMES, templates.CHARTS, templates.LAMBDAS]))
@click.option(
    "--tables", is_flag=True, help="Also count the poker tables and solve the charts again, which takes an hour."
)
def main(names: tuple[str, ...], tables: bool) -> None:
    """Write the catalogues, the reference page and the workbooks, or of those only NAMES."""
    if tables:
        generate.main()
        generate_three_way.main()
        with ProcessPoolExecutor(initializer=use_one_thread) as pool:
            solved.write(pool)
    for path in sorted(languages.FOLDER.glob("*.po")):
        if waiting := catalogues.refresh(path, formulas.HELP):
            click.echo(f"{path.name}: {waiting} entries are empty or marked fuzzy.")
    write_whole(ROOT / "docs" / "formulas.md", reference.page().encode())
    with ProcessPoolExecutor(initializer=use_one_thread) as pool:
        list(pool.map(_write, [each for each in templates.SHIPPED if each.name in names or not names]))


def _write(workbook: templates.Workbook) -> None:
    path = ROOT / "workbooks" / workbook.path
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, templates.content(workbook))


if __name__ == "__main__":
    main()
