"""Makes all HTML and SVG, at build time and in the browser. Nothing below it imports it."""
