"""Animated figures for teaching decision trees."""
