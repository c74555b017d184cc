"""Views of Stitches, stunning and time travel."""
