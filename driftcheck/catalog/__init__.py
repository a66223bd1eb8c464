"""Knowledge of technologies, languages and cue words, compiled from the YAML in `data/`."""
