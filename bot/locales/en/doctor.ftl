## Reaching Discord

token-is-missing =
    DISCORD_TOKEN is not set. To get a token:
      1. Create an application at https://discord.com/developers/applications
      2. On its Bot page, choose Reset Token and copy the token.
      3. Run: DISCORD_TOKEN=the-token fato run
         In PowerShell: $env:DISCORD_TOKEN = "the-token"; fato run
    To try Fato first, with no token, run: fato demo
token-is-garbled = DISCORD_TOKEN holds spaces or other characters that no token has. Copy it again from the Bot page.
certificate-refused = This machine does not trust Discord's certificate: { $text }. Check its date and time, and that it has root certificates: the ca-certificates package on Linux, or “Install Certificates.command” in Python's folder on macOS. Behind a proxy that inspects traffic, set SSL_CERT_FILE to the proxy's certificate.

## fato erase

database-is-older = { $name } is from an older release. Start fato run once to migrate it, then try again.
erase-holdings = Server { $server }. Characters: { $characters }. Duels: { $duels }. Still open: { $open }.
erase-question = Erase this for good?
erase-nothing = Nothing is stored about that id.
erase-done = Erased from { $count ->
    [one] one server
   *[other] { $count } servers
}. Backups made before now still hold the data.
erase-log-is-busy = Something is reading the database, so traces remain in its write-ahead log. A running bot clears them when it can; otherwise run this command again.

## fato doctor

doctor-level-ok = ok
doctor-level-warning = warning
doctor-level-problem = PROBLEM
doctor-level-skipped = skipped
doctor-summary = Problems: { $problems }. Warnings: { $warnings }.
doctor-waiting = { $count ->
    [0] {""}
   *[other] {" "}Posts waiting: { $count }.
}

doctor-config = The config, { $name }, is valid.
doctor-config-defaults = There is no config.toml here, so the defaults apply.
doctor-no-contact = /help names nobody to contact. Set “contact” under [operator] in the config.
doctor-no-privacy_policy = /help links to no privacy policy, which Discord's Developer Terms require. Set “privacy_policy” under [operator] in the config.

doctor-database = The database, { $name }, is sound.
doctor-database-new = The database, { $name }, will be created at the first start.
doctor-database-old = The database, { $name }, is sound. The next start will back it up and migrate it.
doctor-database-skipped = The database is not checked until the config is mended.
doctor-database-is-readable = Other users of this machine can open { $name }, which holds sealed moves and the dice's secrets. Run: chmod 600 { $name }
doctor-not-writable = This user cannot write to { $name }. Run Fato as its owner, or change “url” under [database] in the config.
doctor-not-a-folder = { $name } is not a folder. Change “url” under [database] in the config.
doctor-disk-is-low = The disk that holds { $name } has { $free } MB free. Make room: once it is full, every move is refused.
doctor-mend-database = Put a backup in its place with fato restore, or name another file with “url” under [database] in the config.

doctor-token = The token is good. It belongs to { $name }.
doctor-discord-skipped = The application and the servers are not checked in full until that is mended.
doctor-application = The application's settings are right.
doctor-endpoint-is-set = The application has an Interactions Endpoint URL, so no command reaches the bot. Clear it at { $url }/information
doctor-code-grant = “Requires OAuth2 Code Grant” is on, so the invite link fails. Turn it off at { $url }/bot
doctor-no-guild-install = The application cannot be added to a server. Tick “Guild Install” at { $url }/installation
doctor-install-lacks-bot = “Add App” installs the commands without the bot, which then cannot post. Under Guild Install, add the scope “bot” and the permissions { $permission_name }, at { $url }/installation
doctor-install-lacks-permissions = “Add App” does not ask for: { $permission_name }. Add them under Guild Install at { $url }/installation
doctor-user-install = People can add the application to their own accounts, where it has no commands. Untick “User Install” at { $url }/installation
doctor-portal-has-no-policy = The application's profile links to no privacy policy. Fill in “Privacy Policy URL” at { $url }/information

doctor-no-servers = The bot is in no server. Invite it with { $url }
doctor-server = { $name }: the bot has what it needs.
doctor-server-unchecked = { $name } could not be checked: { $text }. Try again in a while.
doctor-server-left = The bot is no longer in server { $server }, whose data will be deleted in time. To keep it, add the bot back with { $url }
doctor-role-lacks = { $name }: the bot's roles lack { $permission_name }. Grant them in Server Settings > Roles, or add the bot again with { $url }
doctor-no-channel = { $name }: there is no channel where the bot can play. In one channel's Permissions, allow it { $permission_name }.
doctor-channels-closed = { $name }: the bot can see, but not play in, some channels ({ $count }), such as { $text }. If duels belong there, allow it to send messages and embed links in their Permissions.
doctor-channel-lacks = { $name }: the bot must post in { $text }, and lacks { $permission_name }. Allow them in that channel's Permissions.{ doctor-waiting }
doctor-channel-hidden = { $name }: the bot must post in channel { $channel }, and cannot see it. If it is a private thread, mention the bot in it; otherwise allow it View Channel there.{ doctor-waiting }
doctor-channel-gone = { $name }: channel { $channel } has been deleted. Bring its duel to another with /duel move, or name another staff channel with /setup channel.{ doctor-waiting }
doctor-thread-locked = { $name }: the bot must post in { $text }, which is locked. Unlock it, or bring its duel elsewhere with /duel move.{ doctor-waiting }
doctor-role-gone = { $name }: the Fato or staff role has been deleted. Name another with /setup roles.
doctor-role-is-silent = { $name }: a freeze cannot ping the role { $text }. Turn on “Allow anyone to @mention this role” in its settings.
