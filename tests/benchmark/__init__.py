"""Whole-process CPU of the installed wheel, as a multiple of `python -c pass`. Run `make benchmark`."""
