"""Views of powers, weaknesses and conditions."""
