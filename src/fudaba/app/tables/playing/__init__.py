"""What a page says to a dealt table, and is told by it. It may use the rest of tables."""
