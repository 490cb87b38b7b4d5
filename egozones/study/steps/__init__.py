"""The steps that a study takes on each network. Each is a function here, and a rule.

A step's keywords are its rule's named inputs and outputs, and its settings. Most steps write a
record, even if it only says why there is no result. The others write files for people from
records, and fail if one of those has no result.
"""
