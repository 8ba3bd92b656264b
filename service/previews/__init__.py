"""What a chat app shows for a link: a title, a description and a picture of the table."""
