"""The lock: the decisions, rules and configuration of the baseline stay in force until the user agrees."""
