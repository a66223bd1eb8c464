"""One module per ecosystem, each with `resolve`: where in the repository an import points, if anywhere."""
