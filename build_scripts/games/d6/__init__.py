"""What the D6 pages draw, and the D6 questions that the search box understands."""
