"""Turns tables and prose into the site, and provides the `base-odds` command."""
