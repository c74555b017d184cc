"""Finding anything that a seat may see, and reading what it types."""
