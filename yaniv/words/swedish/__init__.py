"""The Swedish for every `Phrase` and `Refusal`, keyed by the English. One module for each part."""

from yaniv.words.swedish import coach, engine, records, scorepad, server, site, table

SWEDISH = {
    english: swedish
    for part in (engine, records, coach, table, scorepad, site, server)
    for english, swedish in part.SWEDISH.items()
}
