"""The functions of trick-taking games."""
