"""Fantasy Flight's narrative dice and vehicle combat, with the Snap Roll house rule."""
