"""These plain functions turn cells and facts into text and colours. Any adapter may call them."""
