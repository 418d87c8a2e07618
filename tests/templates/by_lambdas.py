"""Calls of the named LAMBDAs of the shipped file in IronCalc, and random calls to try."""

import ironcalc
import numpy as np
from openpyxl.utils import get_column_letter

import xlcalc
from tests.templates.filled import committed_file
from xlcalc.formulas import FORMULAS
from xlcalc.reading.cells import to_grid

FILE = committed_file("formulas", portable=True)
ROOM = 70  # the columns that the result and each argument may take, and the fewest rows of a call


def in_ironcalc(calls):
    """For each call an error's code, a number, or rows."""
    model = ironcalc.load_from_xlsx(str(FILE), "en", "UTC", "en")
    model.add_sheet("Calls")
    model.delete_sheet(0)
    tops = [1]
    for name, arguments in calls:
        tops.append(tops[-1] + ROOM + _enter(model, tops[-1], name, arguments))
    model.evaluate()
    return [_result(model, top) for top in tops[:-1]]


def _enter(model, top, name, arguments):
    """Every other single value is typed into the formula, and the rest go in cells. Returns the rows they take."""
    texts, rows = [], 0
    for at, value in enumerate(arguments, 1):
        if not isinstance(value, list) and (at + top) % 2 and not str(value).startswith("#"):
            texts.append("" if value is None else f'"{value}"' if isinstance(value, str) else str(value).upper())
            continue
        grid, left = to_grid(value, ""), at * ROOM + 1
        assert grid.columns <= ROOM
        for index, cell in enumerate(grid.cells):
            place = top + index // grid.columns, left + index % grid.columns
            if isinstance(cell, str) and not cell.startswith("#"):
                model.update_cell_with_text(0, *place, cell)
            elif cell is not None:
                model.set_user_input(0, *place, str(cell).upper())
        first, last = f"{get_column_letter(left)}{top}", f"{get_column_letter(place[1])}{place[0]}"
        texts.append(first if first == last else f"{first}:{last}")
        rows = max(rows, grid.rows)
    model.set_user_input(0, top, 1, f"={name}({','.join(texts)})")
    return rows


def _result(model, top):
    def value(down, across):
        return model.get_cell_value(0, top + down, 1 + across)

    columns = next(count for count in range(ROOM) if value(0, count) is None)
    count = next(count for count in range(9999) if value(count, 0) is None)
    rows = [[value(down, across) for across in range(columns)] for down in range(count)]
    cells = [cell for row in rows for cell in row]
    return cells[0] if len(cells) == 1 or all(isinstance(cell, str) for cell in cells) else rows


def disagreement(call, result, may_refuse=False):
    """With xlcalc.call, or None. Results may differ by 1e-9 of the largest, or of 1."""
    is_error = isinstance(result, str) and result.startswith("#") and result != "#N/IMPL!"
    try:
        wanted = xlcalc.call(call[0], *call[1])
    except xlcalc.InputError as error:
        return None if is_error else (call, result, str(error))
    if is_error:
        return None if may_refuse else (call, result, wanted)
    same_shape = np.shape(result) == np.shape(wanted) or np.size(result) == np.size(wanted) == 1
    tolerance = 1e-9 * max(np.abs(wanted).max(), 1)
    try:
        return None if same_shape and np.abs(np.subtract(result, wanted)).max() <= tolerance else (call, result, wanted)
    except TypeError:
        return call, result, wanted


def random_call(name, rng, most_players=9):
    """In the forms that the LAMBDAs take. Round figures make ties, and about a call in four is impossible."""
    players = rng.choice([2, 3, 4, rng.randint(2, most_players), most_players])
    scale, pick = rng.choice([1, 100, 10_000]), rng.choice
    stacks = [
        pick([rng.randint(1, 8) * 500, rng.randint(1000, 9999)]) * pick([1, 1, 1, 1, scale]) for _ in range(players)
    ]
    for _ in range(pick([0, 0, 2])):
        stacks.insert(rng.randint(2, len(stacks)), None)
    unit = pick([0.25, 50, 500])
    prizes = sorted((rng.randint(1, 30) * unit for _ in range(rng.randint(1, players + 2))), reverse=True)

    def listed(values):
        if rng.random() < 0.3 and None not in values:
            return pick([" ", "/", " / ", ", "]).join(f"{value:.2f}".removesuffix(".00") for value in values)
        return pick([[[value] for value in values], [values]])

    def maybe(*values):
        return pick([None, pick(values)])

    def table(*values):
        return pick([pick(values)] * 3 + [[[pick(values)], [pick(values)]], [[pick(values) for _ in range(3)]]])

    def each_seat(*values):
        return maybe(listed([pick(values) if stack else 0 for stack in stacks]))

    amounts = [stack and stack / pick([1, 3, 100]) for stack in stacks]
    choices = {
        "stacks": listed(stacks),
        "payouts": listed(prizes + [None] * pick([0, 0, 2])),
        "field": maybe(listed([3000, 4500, 1200])) if players + 3 <= most_players else None,
        "player": maybe(1, 2, len(stacks), len(stacks) + (rng.random() < 0.2)),
        "hero": maybe(1, 1, players),
        "villain": maybe(2, 2, players),
        "posted": each_seat(0, 0, 0, 100, 250, pick([200, 500, 1000])),
        "antes": each_seat(0, 25, pick([25, 500])),
        "bounty": maybe(0, unit),
        "set_aside": maybe(0, 0.05, 0.125, unit, 7 * unit, 1),
        "round_to": pick([0.01, 1, 5, 100, unit, 0] + [None] * (name != "DEAL_ROUND")),
        "cap": maybe(True, True, False, 1, 0),
        "amounts": [[amount] for amount in amounts],
        "guarantee": maybe(0, 5, min(filter(None, amounts))),
        "most": maybe(max(filter(None, amounts)), max(filter(None, amounts)) + 7, 5000),
        "outs": table(0, 1, 7.5, 9, 15, 21, pick([30, 46, 47, 48])),
        "other_outs": maybe(0, 4, 3.5),
        "cards_to_come": maybe(table(1, 2), 1, 2, 0, 3, 5, 1.5),
        "board_cards": maybe(0, 3, 3, 4, 5),
        "dead_cards": maybe(0, 2, 10, 45),
        "equity": table(0, 0.2, 0.35, 1, pick([0.5, 0.6, 35])),
        "pot": table(150, 12.5, pick([1, 3, 0])),
        "to_call": pick([0, 50, 7.25, 400, -1]),
        "win_later": maybe(0, 200),
        "lose_later": maybe(0, 30),
        "bankroll": table(0, 3000, 125.5),
        "win_rate": table(5, 0.75, 12, pick([1, 0, -2])),
        "std_dev": pick([90, 90, 35.5, 140, 0]),
        "risk": maybe(0.01, 0.5, 0.001, 1),
    }
    return name, [choices[argument.name] for argument in FORMULAS[name].arguments]
