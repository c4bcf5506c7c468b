"""What the search box needs from the build: its index, and the library that it runs on."""
