"""What a calculator is made of: its fields, its figures and its report."""
