"""What every subject is built on. Nothing here imports a subject."""
