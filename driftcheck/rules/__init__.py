"""One module per rule kind. Each turns wording into rules, and each rule judges evidence."""
