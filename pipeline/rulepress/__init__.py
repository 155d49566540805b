"""Rulepress."""
