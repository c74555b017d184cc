"""The fight forecast: a prepared fight played many times by the real engine, on a copy of those in it."""
