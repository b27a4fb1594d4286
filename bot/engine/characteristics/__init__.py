"""What an object is, as printed and through the layers (CR 200-213, 613)."""
