"""Cutting a range's text into its parts, each with its weight: `AQs:0.75`, `AQs@75`, `0.75(AQs)`, `[75]AQs[/75]`,
`75:AQs`.
"""

import re
from collections.abc import Iterator

from xlcalc.errors import ImpossibleInput, UnreadableInput
from xlcalc.poker.range_parts import NUMBER, unknown

CARD = r"(?:(?:10|[2-9tjqka])[cdhs]|[cdhs](?:10|[2-9tjqka]))"
_LONGEST_QUOTED = 80
_WEIGHT = rf"{NUMBER}(?:e[-+]?[0-9]{{1,3}})?%?"
_PIECE = re.compile(
    rf"""
      [\s,;]+                                                                      # between two parts
    | (?P<opens>  \[(?P<percent>{_WEIGHT})\] | (?P<share>{_WEIGHT})[ ]?\( )        # [75] or 0.75(
    | (?P<closes> \[/(?:{_WEIGHT})?\] | \) )                                       # [/75] or )
    | (?P<hands>
          (?:{CARD}[ ]{CARD} | any[ ](?:two|2)(?:[ ]cards)?) (?![0-9a-z])          # the parts that have spaces
        | [^\s,;:@()\[\]]+ )                                                       # any other
      (?: (?P<sign>[:@]) [ ]? (?P<weight>{_WEIGHT}) )?                             # :0.75 or @75
      (?![^\s,;)\[])                                                               # and there it must end
    """,
    re.IGNORECASE | re.VERBOSE,
)
# What follows the colon is a hand, and no weight as in 88:0.5, 88:1 or 88:50%.
_LEADING = re.compile(
    rf"(?<![^\s,;])(?P<percent>{NUMBER})%?:(?= ?(?P<next>(?:[2-9]{{2}}(?![0-9.%])|[2-9]?[a-df-z]|10[a-z2-9])[^\s,;]*))",
    re.IGNORECASE,
)
_SPACED_DASH = re.compile(r"(?<=[\w%]) - (?=\w)")
_DECIMAL_COMMA = re.compile(
    r"""
    (?: :0                                      # AQs:0,5
      | (?<![\w.:@]) [0-9]{1,2} (?=,[0-9]%)     # 12,5%
      | (?<![\w.:@]) 0 (?=,[0-9]+\() )          # 0,5(AQs)
    ,[0-9]+ (?![\w+:@-])                        # unless the digits start a hand, as in 98s or 22+
    """,
    re.VERBOSE,
)


def weighted_parts(text: str, in_braces: bool = False) -> Iterator[tuple[str, float]]:
    """Nothing is skipped: what is not understood is an error.

    >>> list(weighted_parts("QQ+, [50]AKs, AQs[/50] 76s:0,1"))
    [('QQ+', 1.0), ('AKs', 0.5), ('AQs', 0.5), ('76s', 0.1)]
    """
    # Alone and without Equilab's braces, 88:75 is more likely a typo for eights at 75% than 75 at 88%.
    leads = (lead[0] + lead["next"] for lead in _LEADING.finditer(text))
    is_equilab = any(in_braces or not re.fullmatch(r"[2-9]{2}:[2-9]{2}", lead) for lead in leads)
    return _with_leading_weights(text) if is_equilab else _with_own_weights(text)


def _with_leading_weights(text: str) -> Iterator[tuple[str, float]]:
    """As Equilab saves a range: a percentage and a colon weigh all that follows, up to the next."""
    leads = list(_LEADING.finditer(text))
    yield from _with_own_weights(text[: leads[0].start()])
    for lead, end in zip(leads, [*(lead.start() for lead in leads[1:]), len(text)], strict=True):
        for hands, own in _with_own_weights(text[lead.end() : end]):
            if own != 1:
                raise UnreadableInput(
                    "{typed} has a weight inside {block}; give each hand one weight.", typed=hands, block=lead[0]
                )
            yield hands, _weight(lead["percent"], True, lead[0] + lead["next"])


def _with_own_weights(text: str) -> Iterator[tuple[str, float]]:
    block: re.Match[str] | None = None  # the piece that opened a weight for several parts
    for piece in _pieces(_DECIMAL_COMMA.sub(_decimal_point, _SPACED_DASH.sub("-", text))):
        if (piece["opens"] or piece["weight"]) and block:
            raise UnreadableInput(
                "{typed} has a weight inside {block}; give each hand one weight.", typed=piece[0], block=block[0]
            )
        if piece["opens"]:
            block = piece
        elif piece["closes"]:
            if not block or (piece[0] == ")") != bool(block["share"]):
                raise UnreadableInput(
                    "{bracket} in {typed} closes nothing; check the brackets.", bracket=piece[0], typed=piece.string
                )
            block = None
        elif piece["hands"] and block:
            yield piece["hands"], _weight(block["share"] or block["percent"], bool(block["percent"]), block[0])
        elif piece["hands"]:
            yield piece["hands"], _weight(piece["weight"] or "1", piece["sign"] == "@", piece[0])
    if block:
        raise UnreadableInput("{typed} is never closed; write 0.75(AQs) or [75]AQs, KQs[/75].", typed=block[0])


def _pieces(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while position < len(text):
        piece = _PIECE.match(text, position)
        if not piece:
            raise unknown(re.split(r"[\s,;]", text[position : position + _LONGEST_QUOTED])[0])
        yield piece
        position = piece.end()


def _decimal_point(match: re.Match[str]) -> str:
    """In `AQs:0,5` and `12,5%` the comma can only be decimal. In `AQs:0,75` and `22,5%` it could also separate."""
    before, _, after = match[0].partition(",")
    if re.fullmatch(r"[2-9]{2}", after if before == ":0" else before):
        raise UnreadableInput(
            "{typed} could be one number or end one hand and start another; "
            "write {number:s}, or put a space after the comma.",
            typed=match[0],
            number=f"{before}.{after}",
        )
    return f"{before}.{after}"


def _weight(number: str, in_percent: bool, part: str) -> float:
    weight = float(number.rstrip("%")) / (100 if in_percent or number.endswith("%") else 1)
    if weight > 1:
        raise ImpossibleInput("{typed} has a weight above 100%; write AQs:0.75 or AQs@75.", typed=part)
    return weight
