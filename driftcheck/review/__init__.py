"""Questions for a reader, about what a change does where no rule can decide."""
