"""The rules as a server plays them: its house values, their versions and files, and looking them up."""
