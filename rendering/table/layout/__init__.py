"""Where everything lies: pure functions of the zones, the seats and the window."""
