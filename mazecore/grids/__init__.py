"""Cells, their neighbours and where they lie: one module for each kind of grid."""
