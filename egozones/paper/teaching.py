"""The two small networks with which the paper explains its terms."""

FIGURE_1 = [tuple(pair) for pair in "14 24 34 45 46 47 56 57 67 78 79 89".split()]

# The paper shows only a picture. These weights give every role that its caption names.
FIGURE_4 = [
    ("Ego", "Liaison", 6),
    ("Ego", "Co-liaison 1", 6),
    ("Co-liaison 1", "Liaison", 18),
    ("Co-liaison 2", "Liaison", 6),
    ("a", "Ego", 2),
    ("b", "Ego", 1),
    ("b", "Liaison", 1),
    ("c", "a", 1),
    ("c", "Co-liaison 2", 1),
    ("d", "Ego", 1),
    ("d", "Co-liaison 2", 1),
    ("w", "Liaison", 12),
    ("x", "Liaison", 12),
    ("y", "Co-liaison 1", 2),
    ("z", "Co-liaison 2", 1),
]
EXAMPLES = {"Fig. 1's network": FIGURE_1, "Fig. 4's network": FIGURE_4}
