"""What a rule may ask about a change: the facts before, the facts after, and what is new."""
