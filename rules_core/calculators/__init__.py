"""One module a calculator. `shared/` holds the fields and wording that several of them use."""
