"""The rules of Yaniv, one small pure function each. The modules read in the book's order."""
