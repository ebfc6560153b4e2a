"""Measurements of Dicehall's promises. Run each from the checkout, as `python -m bench.NAME`."""
