"""Measures the rivals, and writes their ratings: python -m tools.ladder"""
