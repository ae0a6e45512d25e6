"""The tools of a game's author: checking a definition, starting one, and reloading it while it is played."""
