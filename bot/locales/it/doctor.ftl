## Raggiungere Discord

token-is-missing =
    DISCORD_TOKEN non è impostato. Per ottenere un token:
      1. Crea un'applicazione su https://discord.com/developers/applications
      2. Nella sua pagina Bot, scegli Reset Token e copia il token.
      3. Esegui: DISCORD_TOKEN=il-token fato run
         In PowerShell: $env:DISCORD_TOKEN = "il-token"; fato run
    Per provare prima Fato, senza token, esegui: fato demo
token-is-garbled = DISCORD_TOKEN contiene spazi o altri caratteri che nessun token ha. Copialo di nuovo dalla pagina Bot.
certificate-refused = Questa macchina non si fida del certificato di Discord: { $text }. Controlla data e ora, e che abbia i certificati radice: il pacchetto ca-certificates su Linux, o «Install Certificates.command» nella cartella di Python su macOS. Dietro un proxy che ispeziona il traffico, indica il suo certificato in SSL_CERT_FILE.

## fato erase

database-is-older = { $name } viene da una versione precedente. Avvia una volta fato run per migrarlo, poi riprova.
erase-holdings = Server { $server }. PG: { $characters }. Duelli: { $duels }. Ancora aperti: { $open }.
erase-question = Cancellare tutto per sempre?
erase-nothing = Su quell'id non è conservato nulla.
erase-done = Dati cancellati da { $count ->
    [one] un server
   *[other] { $count } server
}. I backup fatti finora li contengono ancora.
erase-log-is-busy = Qualcosa sta leggendo il database, quindi restano tracce nel suo write-ahead log. Un bot in esecuzione le elimina appena può; altrimenti ripeti questo comando.

## fato doctor

doctor-level-ok = ok
doctor-level-warning = avviso
doctor-level-problem = PROBLEMA
doctor-level-skipped = saltato
doctor-summary = Problemi: { $problems }. Avvisi: { $warnings }.
doctor-waiting = { $count ->
    [0] {""}
   *[other] {" "}Messaggi in attesa: { $count }.
}

doctor-config = La configurazione, { $name }, è valida.
doctor-config-defaults = Qui non c'è un config.toml, quindi valgono i valori predefiniti.
doctor-no-contact = /aiuto non indica nessuno da contattare. Imposta «contact» sotto [operator] nella configurazione.
doctor-no-privacy_policy = /aiuto non rimanda a un'informativa sulla privacy, richiesta dai Developer Terms di Discord. Imposta «privacy_policy» sotto [operator] nella configurazione.

doctor-database = Il database, { $name }, è integro.
doctor-database-new = Il database, { $name }, sarà creato al primo avvio.
doctor-database-old = Il database, { $name }, è integro. Al prossimo avvio verrà copiato e migrato.
doctor-database-skipped = Il database sarà controllato quando la configurazione sarà corretta.
doctor-database-is-readable = Altri utenti di questa macchina possono aprire { $name }, che contiene le azioni sigillate e i segreti dei dadi. Esegui: chmod 600 { $name }
doctor-not-writable = Questo utente non può scrivere in { $name }. Avvia Fato con l'utente che ne è proprietario, o cambia «url» sotto [database] nella configurazione.
doctor-not-a-folder = { $name } non è una cartella. Cambia «url» sotto [database] nella configurazione.
doctor-disk-is-low = Sul disco che contiene { $name } restano { $free } MB. Libera spazio: a disco pieno, ogni azione viene rifiutata.
doctor-mend-database = Rimetti al suo posto un backup con fato restore, o indica un altro file con «url» sotto [database] nella configurazione.

doctor-token = Il token è valido. Appartiene a { $name }.
doctor-discord-skipped = L'applicazione e i server saranno controllati per intero quando questo sarà risolto.
doctor-application = Le impostazioni dell'applicazione sono corrette.
doctor-endpoint-is-set = L'applicazione ha un Interactions Endpoint URL, quindi nessun comando arriva al bot. Cancellalo su { $url }/information
doctor-code-grant = «Requires OAuth2 Code Grant» è attivo, quindi il link di invito non funziona. Disattivalo su { $url }/bot
doctor-no-guild-install = L'applicazione non si può aggiungere a un server. Spunta «Guild Install» su { $url }/installation
doctor-install-lacks-bot = «Aggiungi app» installa i comandi senza il bot, che così non può pubblicare. Sotto Guild Install, aggiungi lo scope «bot» e i permessi { $permission_name }, su { $url }/installation
doctor-install-lacks-permissions = «Aggiungi app» non chiede questi permessi: { $permission_name }. Aggiungili sotto Guild Install su { $url }/installation
doctor-user-install = Si può aggiungere l'applicazione al proprio account, dove non ha comandi. Togli la spunta a «User Install» su { $url }/installation
doctor-portal-has-no-policy = Il profilo dell'applicazione non rimanda a un'informativa sulla privacy. Compila «Privacy Policy URL» su { $url }/information

doctor-no-servers = Il bot non è in nessun server. Invitalo con { $url }
doctor-server = { $name }: il bot ha ciò che gli serve.
doctor-server-unchecked = Non è stato possibile controllare { $name }: { $text }. Riprova tra un po'.
doctor-server-left = Il bot non è più nel server { $server }, i cui dati col tempo saranno cancellati. Per conservarli, aggiungilo di nuovo con { $url }
doctor-role-lacks = { $name }: ai ruoli del bot mancano questi permessi: { $permission_name }. Concedili in Impostazioni server > Ruoli, o aggiungi di nuovo il bot con { $url }
doctor-no-channel = { $name }: non c'è nessun canale in cui il bot possa giocare. Nei Permessi di un canale, concedigli { $permission_name }.
doctor-channels-closed = { $name }: il bot vede alcuni canali ({ $count }) in cui non può giocare, come { $text }. Se lì si duella, nei loro Permessi consentigli di inviare messaggi e incorporare link.
doctor-channel-lacks = { $name }: il bot deve pubblicare in { $text }, dove gli mancano questi permessi: { $permission_name }. Concedili nei Permessi di quel canale.{ doctor-waiting }
doctor-channel-hidden = { $name }: il bot deve pubblicare nel canale { $channel }, ma non lo vede. Se è un thread privato, menzionalo lì; altrimenti consentigli di visualizzare il canale.{ doctor-waiting }
doctor-channel-gone = { $name }: il canale { $channel } è stato eliminato. Porta il suo duello altrove con /duello sposta, o indica un altro canale dello staff con /configura canale.{ doctor-waiting }
doctor-thread-locked = { $name }: il bot deve pubblicare in { $text }, che è bloccato. Sbloccalo, o porta il suo duello altrove con /duello sposta.{ doctor-waiting }
doctor-role-gone = { $name }: il ruolo del Fato o dello staff è stato eliminato. Indicane un altro con /configura ruoli.
doctor-role-is-silent = { $name }: un congelamento non può avvisare il ruolo { $text }. Nelle sue impostazioni, consenti a chiunque di menzionarlo.
