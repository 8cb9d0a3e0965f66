"""Reading the ordinary Japanese and English that is printed on cards. `texts.py` is the way in."""
