"""What a file defines and spells out: names, their values, and string literals."""
