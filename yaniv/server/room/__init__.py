"""One table of friends: who is there, what they may do, what each is sent, and its clock."""
