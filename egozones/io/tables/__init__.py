"""From text, sheets, bibliographies and frames to one type, `Table`. Nothing here knows edges."""
