"""The one place that decides what a seat sees.

A view is plain data, built up from the fields that the seat is allowed. A new field is secret until added here.
"""

from typing import Any

View = dict[str, Any]
