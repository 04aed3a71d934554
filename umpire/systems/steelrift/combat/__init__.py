"""Attacks and damage, whatever causes them."""
