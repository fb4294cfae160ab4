"""One module a chapter, named for it. Each defines `LESSON`: its predictions and exercises."""
