"""The web server: its page, its sockets, and the addresses at which it is found."""
