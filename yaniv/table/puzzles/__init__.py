"""The closing table of each chapter. `KEY.py` defines `PUZZLE`; see `yaniv.table.puzzle`."""
