"""SD Gundam Musha Maruden (2002): rules M1 to M17. It may use only core."""
