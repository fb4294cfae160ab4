"""Build the book as one folder of static files, and serve it."""
