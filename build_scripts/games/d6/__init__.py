"""What the build needs for the D6 pages."""
