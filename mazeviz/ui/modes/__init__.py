"""One file per mode. The top mode gets the commands; an overlay draws over the one below."""
