"""One attack: its `form`, the `plan` that the inputs make, and its `working`."""
