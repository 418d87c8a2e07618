"""An assumed range, with how it would narrow or widen."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.tournament.all_in.showdowns import DEALT

# Of a range that is not written out. Usual ranges have about this spread: 16%, 21% and 28% for a lojack's raise.
_TIGHTER, _LOOSER = 3 / 4, 4 / 3
_LEAST_LOOSE = 0.03  # of all hands. Where ICM says to fold even aces, a loose player still calls with about QQ+ and AK.


class Origin(Enum):
    TYPED = auto()
    USUAL = auto()
    EQUILIBRIUM = auto()


class Assumed(NamedTuple):
    hands: Floats
    """The share of each starting hand."""
    source: Origin
    tight: Floats
    loose: Floats
    order: Ints
    """The starting hands, from the one that this player would give up last."""

    @property
    def percent(self) -> float:
        """Of all hands."""
        return 100 * float(self.hands @ DEALT)

    def at(self, percent: float) -> Floats:
        """The whole hands of such a range with about that width."""
        shares = _first(self.order, percent / 100).round()
        shares[self.order[0]] = 1
        return shares


def spread_by(hands: Floats, source: Origin, liking: Floats) -> Assumed:
    """Its tight range drops the hands that the player likes least, and its loose one adds the next best."""
    order, width = np.lexsort((-liking, hands == 0)), float(hands @ DEALT)
    tight = hands * _first(order, _TIGHTER * width, hands)
    wider = max(_LOOSER * width, _LEAST_LOOSE * (source is Origin.EQUILIBRIUM))
    loose = hands + (1 - hands) * _first(order, wider - width, 1 - hands)
    return Assumed(hands, source, tight, loose, order)


def _first(order: Ints, width: float, available: Floats | float = 1) -> Floats:
    """The share to take of each hand, in that order, until they make up that much of all deals."""
    sizes, shares = (DEALT * available)[order], np.zeros(169)
    shares[order] = np.clip((width - sizes.cumsum() + sizes) / np.maximum(sizes, 1e-12), 0, 1)
    return shares
