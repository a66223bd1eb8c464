"""One reader for each layout of decision record. All give the same `Decision`."""
