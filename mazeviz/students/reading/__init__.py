"""What can be learnt from a student's file without running it."""
