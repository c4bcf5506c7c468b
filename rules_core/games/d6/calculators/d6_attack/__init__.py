"""One attack: its `form`, the `plan` that the inputs make, its `working` and its `rolling`."""
