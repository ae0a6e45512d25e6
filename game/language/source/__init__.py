"""From bytes to YAML nodes that remember their lines."""
