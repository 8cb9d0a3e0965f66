"""What `import fudaba` offers to scripts, and loading users' bots. It may use storage."""
