"""Sums and roundings that the engine gets wrong at the edges, and statistics that it cannot do for each of an array."""

import math
from collections import Counter
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from xlcalc.engine.cells import NUMBER, Block
from xlcalc.engine.functions.kinds import (
    DIVISION_ERROR,
    NOT_AVAILABLE,
    NUM_ERROR,
    VALUE_ERROR,
    Unverified,
    fifteen_digits,
)
from xlcalc.engine.model import ErrorValue, Value

_CANCELLED = 2.0**-50  # a sum this much smaller than its terms is only their last binary digits
_EVERY_DIGIT = Context(prec=700)  # floats span 1e-324 to 1e308


def final_sum(left: float, right: float) -> float:
    """Where a formula ends in a sum that all but cancels, a spreadsheet gives 0.

    >>> final_sum(0.3 - 0.1, -0.2)
    0.0
    """
    return 0.0 if abs(left + right) < _CANCELLED * abs(left) else left + right


def divide(left: float, right: float) -> Value:
    return left / right if right else DIVISION_ERROR


def remainder(number: float, divisor: float) -> Value:
    if not divisor:
        return DIVISION_ERROR
    if number % divisor and fifteen_digits(number / divisor).is_integer():
        raise Unverified("a remainder in the last digits", number % divisor)
    return number % divisor


def power(base: float, exponent: float) -> Value:
    if base == 0 and exponent <= 0:
        raise Unverified("0 to a power of 0 or less", DIVISION_ERROR if exponent else NUM_ERROR)
    if base < 0 and not exponent.is_integer():
        raise Unverified("a root of a negative number", NUM_ERROR)
    if base and not (base**exponent):
        raise Unverified("a result too small for a cell", 0.0)
    return base**exponent


def decimal(number: float, digits: float, rounding: str = ROUND_HALF_UP) -> Decimal:
    """Rounded as it is written, so that 1.005 gives 1.01 although the float is a little less."""
    return Decimal(f"{number:.15g}").quantize(Decimal(1).scaleb(-int(digits)), rounding, _EVERY_DIGIT)


def rounded(rounding: str, number: float, digits: float = 0) -> float:
    return float(decimal(number, digits, rounding))


def to_multiple(whole: Callable[[float], int], number: float, step: float) -> Value:
    """FLOOR and CEILING."""
    if step == 0:
        return DIVISION_ERROR if number and whole is math.floor else 0.0
    return NUM_ERROR if step < 0 < number else fifteen_digits(whole(fifteen_digits(number / step)) * step)


def to_any_multiple(whole: Callable[[float], int], number: float, step: float = 1.0, mirrored: float = 0) -> Value:
    """FLOOR.MATH and CEILING.MATH."""
    return to_multiple(whole, number, -abs(step) if mirrored and number < 0 else abs(step)) if step else 0.0


def nearest_multiple(number: float, step: float) -> Value:
    if number * step < 0:
        raise Unverified("numbers of two signs", NUM_ERROR)
    if not step:
        return 0.0
    result = fifteen_digits(rounded(ROUND_HALF_UP, number / step) * step)
    if not step.is_integer() and fifteen_digits(number / step) % 1 == 0.5:
        raise Unverified("a tie between fractions", result)
    return result


def sum_of_products(*arguments: Any) -> Value:
    if any(type(argument) is str for argument in arguments):
        raise Unverified("one text in place of an array", VALUE_ERROR)
    arrays = [argument if type(argument) is list else [[argument]] for argument in arguments]
    if error := next((argument for argument in arguments if type(argument) is ErrorValue), None):
        return error
    if len({(len(array), len(array[0])) for array in arrays}) > 1:
        return VALUE_ERROR
    lists = [[value for row in array for value in row] for array in arrays]
    error = next((value for values in lists for value in values if type(value) is ErrorValue), None)
    numbers = [[value if type(value) is float else 0.0 for value in values] for values in lists]
    return error or math.fsum(map(math.prod, zip(*numbers, strict=True)))


def numbers_in(block: Block) -> list[float] | ErrorValue:
    """Row by row, or the first error."""
    records = block.filled()
    error = block.first_error(records)
    records = records[records["sort"] == NUMBER]
    return error if isinstance(error, ErrorValue) else records["value"][block.places(records).argsort()].tolist()


def product(*blocks: Block) -> Value:
    factors = []
    for numbers in map(numbers_in, blocks):
        if isinstance(numbers, ErrorValue):
            return numbers
        factors += numbers
    return math.prod(factors) if factors else 0.0


def in_place(descending: bool, numbers: list[float], place: float) -> Value:
    """LARGE and SMALL."""
    if not place.is_integer():
        raise Unverified("a place with a fraction")
    return sorted(numbers, reverse=descending)[int(place) - 1] if 1 <= place <= len(numbers) else NUM_ERROR


def commonest(numbers: list[float]) -> Value:
    """Of equally common numbers, the first."""
    return next((number for number, times in Counter(numbers).most_common(1) if times > 1), NOT_AVAILABLE)


def rank(number: float, block: Block, ascending: bool = False) -> Value:
    numbers = numbers_in(block)
    if isinstance(numbers, ErrorValue) or number not in numbers:
        raise Unverified("an error in its list, or a number that is not there")
    return 1.0 + sum(other < number if ascending else other > number for other in numbers)
