"""Many flags at once, as the bits of 64-bit words."""

import numpy as np

from xlcalc.arrays import Bools, Ints

_OF_BYTE = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_SET_IN_BYTE = _OF_BYTE.sum(axis=1, dtype=np.uint8)
_NTH_IN_BYTE = np.argsort(1 - _OF_BYTE, axis=1, kind="stable").astype(np.uint8)


def packed(flags: Bools) -> Ints:
    """The last axis as words. Flag i is bit i % 64 of word i // 64."""
    in_bytes = np.packbits(flags, axis=-1, bitorder="little")
    spare = np.zeros((*flags.shape[:-1], -in_bytes.shape[-1] % 8), np.uint8)
    return np.concatenate([in_bytes, spare], axis=-1).view("<u8")


def count(words: Ints) -> Ints:
    """How many bits are set in each."""
    if hasattr(np, "bitwise_count"):  # from numpy 2 on
        return np.bitwise_count(words)
    in_bytes = _SET_IN_BYTE.take(np.ascontiguousarray(words).view(np.uint8)).view(np.uint64)
    return (in_bytes * np.uint64(0x0101010101010101) >> np.uint64(56)).astype(np.uint8)  # which adds up eight bytes


def total(words: Ints) -> Ints:
    """How many bits are set along the last axis."""
    return count(words).sum(axis=-1, dtype=np.int32)


def places(words: Ints) -> Ints:
    """The flags that are set.

    >>> places(packed(np.arange(200) % 70 == 3)).tolist()
    [3, 73, 143]
    """
    return np.flatnonzero(np.unpackbits(words.view(np.uint8), bitorder="little").view(bool))


def nth(words: Ints, ranks: Ints) -> Ints:
    """For words[word, case], the flag of each case that has `ranks` set flags before it.

    >>> nth(packed(np.arange(200) % 10 == 3)[:, None], np.array([12])).tolist()
    [123]
    """
    ranks = ranks.astype(np.int16)
    places, before, so_far = np.zeros((3, len(ranks)), np.int16)
    for counts in count(words[:-1]):
        so_far += counts
        is_past = so_far <= ranks
        places += is_past
        before += counts * is_past
    ranks -= before
    word = words.take(places.astype(np.intp) * len(ranks) + np.arange(len(ranks)))
    places *= 64
    for width in (32, 16, 8):  # halve the word until a byte is left
        in_lower = count(word & np.uint64((1 << width) - 1))
        is_past = in_lower <= ranks
        ranks -= in_lower * is_past
        places += np.int16(width) * is_past
        word >>= np.uint8(width) * is_past
    return places + _NTH_IN_BYTE.take(8 * word.astype(np.uint8).astype(np.int16) + ranks)
