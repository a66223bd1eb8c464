"""One module per ecosystem: which of its files are public, and how names travel between them."""
