"""Handout pictures, kept beside the log under their SHA-256, which is how the log refers to them."""

from dataclasses import dataclass
from hashlib import sha256

from stakeout.store.database import Database


@dataclass(frozen=True, slots=True)
class Image:
    media_type: str
    content: bytes


class Images:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, image: Image) -> str:
        digest = sha256(image.content).hexdigest()
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO images VALUES (?, ?, ?)", (digest, image.media_type, image.content)
            )
        return digest

    def get(self, digest: str) -> Image | None:
        rows = self._database.query("SELECT media_type, content FROM images WHERE digest = ?", digest)
        return Image(*rows[0]) if rows else None

    def digests(self) -> list[str]:
        return [digest for (digest,) in self._database.query("SELECT digest FROM images ORDER BY digest")]
