"""Tables with a column of times, and the snapshots that are cut from them."""
