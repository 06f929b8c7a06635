"""Stage 4: facts about the whole program, which let lowering drop checks and inline constants."""
