"""Steps, a file each, and what runs them: powers, weaknesses, hits, called tests and conditions."""
