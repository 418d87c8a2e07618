"""`python -m xlcalc.generate`, run in a checkout, writes every generated file again."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from xlcalc import languages, reference, templates
from xlcalc.files import write_whole
from xlcalc.hosts.lite import source as lite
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
    """Write the catalogues, the reference page, the Lite plugin and the workbooks, or of those only NAMES."""
    if tables:
        generate.main()
        generate_three_way.main()
        with ProcessPoolExecutor(initializer=use_one_thread) as pool:
            solved.write(pool)
    for path in sorted(languages.FOLDER.glob("*.po")):
        if waiting := catalogues.refresh(path, formulas.HELP):
            click.echo(f"{path.name}: {waiting} entries are empty or marked fuzzy.")
    for path, text in {ROOT / "docs" / "formulas.md": reference.page(), lite.TARGET: lite.source()}.items():
        write_whole(path, text.encode())
    with ProcessPoolExecutor(initializer=use_one_thread) as pool:
        list(pool.map(_write, [each for each in templates.SHIPPED if each.name in names or not names]))


def _write(workbook: templates.Workbook) -> None:
    content = templates.content(workbook)
    for folder in [ROOT / "workbooks", *[templates.FINISHED] * (not workbook.example)]:
        (folder / workbook.path).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / workbook.path, content)


if __name__ == "__main__":
    main()
