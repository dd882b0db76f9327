"""Pictures of pixels in a terminal, by the protocols that terminals have for them."""
