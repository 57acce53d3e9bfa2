"""Discord, storage and the command line. The public Python surface is `bot.app.create_bot` alone."""
