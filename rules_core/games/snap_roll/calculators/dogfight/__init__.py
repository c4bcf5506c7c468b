"""The dogfight calculator, and the fields and sentences for its two sides."""
