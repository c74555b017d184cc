"""Operations as they are written, in Markdown."""
