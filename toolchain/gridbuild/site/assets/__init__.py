"""What the build does with a game's assets besides copying them: checks, decoders and compression."""
