"""The words on a friend's page, beyond the table's own."""

from functools import cache

from yaniv.table.render.labels import labels as table_labels
from yaniv.words import Phrase

# Before there is a socket, and while it is down.
AT_THE_DOOR = {
    "name": Phrase("Your name"),
    "newTable": Phrase("New table"),
    "join": Phrase("Join"),
    "language": Phrase("Language"),
    "hosting": Phrase("Make a table, and invite your friends. Each plays on their own phone."),
    "invited": Phrase("You are invited to a game of Yaniv."),
    "uninvited": Phrase("To play here, open an invitation from the host of a table."),
    "lastTable": Phrase("Back to your last table"),
    "connecting": Phrase("Connecting…"),
    "reconnecting": Phrase("No connection. Your seat is kept, and this page is trying again…"),
    "unreachable": Phrase("The server does not answer. Check your network, and try again."),
    "tooLong": Phrase("That was more than the server takes in one message."),
    "unkept": Phrase(
        "This browser keeps nothing, so your seat is in this page's address. Do not share it."
    ),
    "reload": Phrase("Back to the game"),
}
AT_THE_TABLE = {
    "name": AT_THE_DOOR["name"],
    "invitation": Phrase("Invitation"),
    "inviting": Phrase("Let your friends scan the code, or send them the link."),
    "code": Phrase("The invitation as a QR code"),
    "copy": Phrase("Copy the link"),
    "copied": Phrase("Copied"),
    "share": Phrase("Share"),
    "bot": Phrase("bot"),
    "addBot": Phrase("Add a bot"),
    "removePerson": Phrase("Remove"),
    "friends": Phrase("Players"),
    "handOver": Phrase("Let a bot play"),
    "handBack": Phrase("Give the seat back"),
    "takeBack": Phrase("Take my seat back"),
    "agreements": Phrase("If everybody agrees"),
    "saveLast": Phrase("Save the last game"),
    "yourTurn": Phrase("Your turn"),
    "silent": Phrase("The server has not answered yet."),
}


@cache
def labels(language: str) -> dict[str, str]:
    """Every label of a page that has a seat."""
    return table_labels(language) | {key: text.say(language) for key, text in AT_THE_TABLE.items()}
