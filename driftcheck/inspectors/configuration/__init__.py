"""Configuration that selects a technology: images, connection URLs, dialects and commands."""
