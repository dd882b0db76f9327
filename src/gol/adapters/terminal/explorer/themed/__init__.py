"""Drawing in a theme other than classic. Imported only when one is chosen."""
