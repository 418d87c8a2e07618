"""How many threads numpy uses in the processes that xlcalc starts."""


def use_one_thread() -> None:
    """On a busy computer, the threads of our small matrix products wait for each other, and take twenty times as long.

    A program that imports xlcalc keeps its own setting.
    """
    from threadpoolctl import threadpool_limits

    threadpool_limits(1, user_api="blas")
