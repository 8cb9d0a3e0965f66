collect_ignore = ["kites"]  # its tests run in the copy that test_next_game.py makes
