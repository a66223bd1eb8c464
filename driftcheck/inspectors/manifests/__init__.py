"""One module per kind of manifest. Each reads declared packages, settings and runtime versions."""
