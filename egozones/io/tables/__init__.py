"""From text, sheets and frames to one type, `Table`. Nothing here knows edges."""
