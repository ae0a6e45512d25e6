"""What a seat can pick up, where it can go, and what a gesture means. It knows no pixels."""
