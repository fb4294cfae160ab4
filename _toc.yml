format: jb-book
root: book/welcome
parts:
  - caption: At the table
    chapters:
      - file: book/play
      - file: book/friends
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
      - file: book/07-round
      - file: book/08-referee
      - file: book/09-game
      - file: book/10-table
  - caption: Beyond the rules
    numbered: 1
    chapters:
      - file: book/11-opponent
      - file: book/12-when-to-call
      - file: book/13-house-rules
      - file: book/14-next-game
  - caption: Look it up
    chapters:
      - file: book/glossary
      - file: book/api
      - file: book/own-computer
      - file: book/secret-hands
      - file: book/teachers
