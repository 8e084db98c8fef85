"""Words: their translations, the fonts that can show them, and how they wrap."""
