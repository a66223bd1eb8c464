"""One folder for each language, behind the protocol in `model.py`."""
