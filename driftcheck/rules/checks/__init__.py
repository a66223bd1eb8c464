"""The ways in which a change can break a convention or a written rule, each over the shared matchers."""
