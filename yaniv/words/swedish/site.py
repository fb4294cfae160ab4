"""Swedish for browser storage and shared links."""

SWEDISH: dict[str, str] = {
    "Saved games": "Sparade spel",
    "Share this deal": "Dela den här given",
    "Share this game": "Dela det här spelet",
    "Saved in this browser": "Sparat i den här webbläsaren",
    "Nothing is saved here yet. A game is saved after every move.": (
        "Här finns inget sparat än. Ett spel sparas efter varje drag."
    ),
    "Open": "Öppna",
    "Delete": "Ta bort",
    "Delete for good?": "Ta bort för gott?",
    "Link": "Länk",
    "Copy": "Kopiera",
    "Copied": "Kopierad",
    "Finished": "Avslutat",
    "Not finished": "Inte avslutat",
    "Open now": "Öppet nu",
    "Whoever opens this link gets your seat and the same cards, from the start.": (
        "Den som öppnar länken får din plats och samma kort, från början."
    ),
    "Whoever opens this link can step through the whole game.": (
        "Den som öppnar länken kan gå igenom hela spelet drag för drag."
    ),
    "This game came with the link.": "Det här spelet följde med länken.",
    "This game came with the link. Your own is under Saved games.": (
        "Det här spelet följde med länken. Ditt eget finns under Sparade spel."
    ),
    "This game has also gone on in another tab. Both are under Saved games.": (
        "Spelet har också fortsatt i en annan flik. Båda finns under Sparade spel."
    ),
    "The link could not be opened. {why}": "Länken gick inte att öppna. {why}",
    "A saved game could not be opened, and is left as it is. {why}": (
        "Ett sparat spel gick inte att öppna och lämnas som det är. {why}"
    ),
    "It is damaged, or a part of it is missing.": "Innehållet är skadat, eller så saknas en del.",
    "It is from a later version of the book.": "Innehållet kommer från en senare version av boken.",
    "This browser's storage is full, so your latest moves are not being saved.": (
        "Webbläsarens lagring är full, så dina senaste drag sparas inte."
    ),
    "This browser's storage is switched off, so a reload will lose this game.": (
        "Webbläsarens lagring är avstängd, så spelet försvinner om sidan laddas om."
    ),
    "This browser holds games from a later version of the book. "
    "They are left as they are, and this game is not being saved.": (
        "Webbläsaren har spel från en senare version av boken. "
        "De lämnas som de är, och det här spelet sparas inte."
    ),
    "This browser's saved games are damaged. "
    "They are left as they are, and this game is not being saved.": (
        "Webbläsarens sparade spel är skadade. De lämnas som de är, och det här spelet sparas inte."
    ),
}
