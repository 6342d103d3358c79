"""The maze editor: its mode, its brush, and the draft that it saves."""
