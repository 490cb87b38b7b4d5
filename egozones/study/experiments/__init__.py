"""A study as an experiment: every method, at every setting, on every network and seed.

An *instance* is one network under one seed, a *variant* is one method at one setting, and a *cell*
is one variant on one instance.
"""
