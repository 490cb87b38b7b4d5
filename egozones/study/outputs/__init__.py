"""What is written of a cover, by `egozones <method> --out` and by a study alike."""
