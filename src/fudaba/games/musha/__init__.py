"""Private. SD Gundam Musha Maruden (2002): rules M1 to M17."""
