"""Players made of code, the arena that compares them, and the coach."""
