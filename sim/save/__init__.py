"""What a player keeps: the profile, its file format and its store. It names no feature."""
