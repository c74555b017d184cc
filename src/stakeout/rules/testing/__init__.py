"""Testing and spending abilities."""
