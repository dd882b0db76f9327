"""Which cells and generations are shown: viewports, recordings, rewinding and restarting."""
