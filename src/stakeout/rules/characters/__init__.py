"""Agents and opponents: their sheets, pools and conditions."""
