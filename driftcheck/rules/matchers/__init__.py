"""What a rule can look for in one file. Built-in patterns and written rules use the same matchers."""
