"""The ways to find groups, one in a module. `table` lists them."""
