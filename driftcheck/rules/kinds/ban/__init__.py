"""What a row rejects stays out: a technology, a whole category, a package, a module, a call or a file."""
