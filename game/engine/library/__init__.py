"""What compiled rules call."""
