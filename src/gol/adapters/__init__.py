"""The adapters are everything that touches the outside world."""
