"""Every module or package here is a rule kind, found by being here."""
