from hypothesis import strategies as st


def stacks(most=6, least=2):
    chips = st.one_of(st.integers(1, 10**7), st.sampled_from([100, 200, 300]))
    return st.lists(chips, min_size=least, max_size=most)


def payouts(most=8):
    return st.lists(st.integers(1, 20_000), min_size=1, max_size=most).map(lambda prizes: sorted(prizes, reverse=True))
