"""The loops behind `overlapping_communities`. docs/methods.md describes the model."""
