"""All in or fold: the ways that a hand can end, their equilibrium, and what several such hands do to ICM."""
