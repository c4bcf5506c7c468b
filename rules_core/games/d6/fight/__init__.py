"""A D6 fight: a frozen value (`state`), what can happen to it (`events`), and `steps.step`."""
