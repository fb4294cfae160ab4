// Takes the place of the theme's script of this name, which is 540 kB gzipped.
// Without it the theme's stylesheet draws the same icons from its web font.
