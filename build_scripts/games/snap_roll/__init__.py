"""What the Snap Roll pages compute."""
