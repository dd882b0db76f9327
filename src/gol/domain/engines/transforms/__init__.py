"""Moving, turning, combining and comparing cells by their nodes, however many they are."""
