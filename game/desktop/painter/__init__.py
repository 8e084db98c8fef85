"""The `Painter` for pygame. Tiles, sketches and glow are its own business."""
