"""From the terminal's bytes to commands: `decoder`, then `bindings`, driven by `controls`."""
