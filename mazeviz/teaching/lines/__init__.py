"""Line by line: what each line between two steps did, and which neighbour it was trying."""
