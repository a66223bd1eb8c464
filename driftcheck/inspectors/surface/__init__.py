"""What one source file offers to the code that imports it."""
