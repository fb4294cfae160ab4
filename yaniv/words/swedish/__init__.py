"""The Swedish for every `Phrase` and `Refusal`, keyed by the English. One module for each part."""

from yaniv.words.swedish import coach, engine, scorepad, site, table

SWEDISH = engine.SWEDISH | coach.SWEDISH | table.SWEDISH | scorepad.SWEDISH | site.SWEDISH
