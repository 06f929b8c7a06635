"""What makes a game move, glow and sound: tweens, particles, animated models, bloom, sunlight, sound."""
