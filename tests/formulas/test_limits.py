"""Each stated limit is refused before the work starts. A cap on memory and processor time shows that."""

import subprocess
import sys

import pytest

CAPPED = """
import resource, xlcalc
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (400 << 20),) * 2)
many = lambda count: [[1.0]] * count
for arguments in [{}]:
    try:
        xlcalc.call(*arguments)
    except xlcalc.InputError as refusal:
        print(refusal.code, refusal)
"""
PAST_A_LIMIT = {
    '("ICM_EQUITY", many(100_001), 1)': "100,000",
    '("ICM_EQUITY", "5 3", many(100_001))': "100,000",
    '("ICM_EQUITY", "5 3", 1, 1, many(99_999))': "100,000",
    '("ICM_EQUITY", "7 " * 100_001, 1)': "100,000",
    '("ICM_EQUITY", [[1.0] * 16_384] * 1_048_576, 1)': "block",
    '("ICM_EQUITY", [1e30] + [1] * 20, 1)': "apart",
    '("ICM_PLACES", many(1001))': "1,000",
    '("ICM_BUBBLE_FACTOR", many(101), 1)': "100",
    '("FIELD_STACKS", 100_001, 1e9)': "100,000",
    '("PAYOUT_TABLE", 1e9, 100_001)': "100,000",
    '("PAYOUT_LADDER", "1-999999999", 1)': "100,000",
    '("ICM_EQUITY", "1 " * 5_000_000, 1)': "characters",
    '("POKER_EQUITY", "9" * 5_000_000)': "characters",
    '("RANGE_COMBOS", "AA," * 2_000_000)': "characters",
    '("HAND_EQUITY", "AA", [["AA," * 80_000]] * 100_000)': "characters",
    '("HAND_EQUITY", "AA", " vs ".join(["AA"] * 10_000))': "10",
    '("HAND_EQUITY", "AA", "KK", [["2c" * 100_000]] * 100_000)': "characters",
    '("ICM_EQUITY", [["1" + " " * 200_000]] * 100_000, 1)': "characters",
    '("POKER_EQUITY", many(100_000), [[1.0] * 16_000])': "1,000,000",
    '("ICM_PUSH_RANGE", many(11), 1, 1, 1, 2)': "10",
    '("ICM_FUTURE", many(10), 1, 1, 2, 0, 0, 2)': "at most 1",
    '("MTT_OUTLOOK", 1, 0.1, 1, 9, 100_001)': "100,000",
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory the Linux way")
def test_every_limit_is_refused_under_a_cap():
    run = subprocess.run([sys.executable, "-c", CAPPED.format(",".join(PAST_A_LIMIT))], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for (call, words), line in zip(PAST_A_LIMIT.items(), run.stdout.splitlines(), strict=True):
        assert line.startswith("#NUM!") and words in line, call
