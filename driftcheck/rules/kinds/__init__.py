"""One package for each kind of rule: `kind.py` names it, `wording.py` reads it, and the rest judges."""
