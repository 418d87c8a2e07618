"""All in or fold. A Spot has a Tree of decisions, whose endings have values; the solver finds its equilibrium."""
