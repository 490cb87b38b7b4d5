"""Score the methods on each case, and rank them over all."""
