"""What lowering asks of any value: its truth, its special methods, whether it fits a type, how it prints."""
