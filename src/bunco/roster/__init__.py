"""Guest lists from text and spreadsheets."""
