"""The moves of the search for overlapping communities, which docs/methods.md defines.

`state` holds the cover and `score` values it. `seeds`, `nodes`, `merges` and `splits` change it.
"""
