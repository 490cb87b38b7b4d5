"""A study's figures: their plans, their panels, and the drawing of both."""
