"""One file per panel. A panel draws what it is given and keeps no state."""
