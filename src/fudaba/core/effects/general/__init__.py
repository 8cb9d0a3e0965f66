"""Running any text that the parts can make. The commonest phrases have quicker code."""
