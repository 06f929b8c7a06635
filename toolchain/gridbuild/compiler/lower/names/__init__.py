"""What a name refers to, and the code that reads or writes it."""
