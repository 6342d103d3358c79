"""The numbers that a trace is stored as. Private: only `trace/` may import from here."""
