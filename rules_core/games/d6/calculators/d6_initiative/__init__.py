"""Who acts first: by initiative, or by surprise."""
