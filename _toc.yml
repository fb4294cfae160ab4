format: jb-book
root: book/welcome
parts:
  - caption: At the table
    chapters:
      - file: book/play
      - file: book/rule-card
      - file: book/rule-card-sv
      - file: book/scorepad
  - caption: The rules
    numbered: 1
    chapters:
      - file: book/01-cards
      - file: book/02-deal
      - file: book/03-turn
      - file: book/04-out-of-turn
      - file: book/05-calling
      - file: book/06-scoring
  - caption: The game
    numbered: 1
    chapters:
      - file: book/07-referee
      - file: book/08-game
      - file: book/09-table
  - caption: Beyond the rules
    numbered: 1
    chapters:
      - file: book/10-opponent
      - file: book/11-when-to-call
      - file: book/12-house-rules
  - caption: Look it up
    chapters:
      - file: book/glossary
      - file: book/api
