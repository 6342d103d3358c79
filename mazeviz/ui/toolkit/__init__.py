"""What everything is drawn with: the canvas, text, shapes, colours and layout."""
