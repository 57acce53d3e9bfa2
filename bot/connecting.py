"""The token, and what can go wrong on the way to Discord, in an operator's words."""

import os
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import refuse

#: The gateway's code for a token that is wrong, as when it is reset while the bot runs.
AUTHENTICATION_FAILED = 4004


def token() -> str:
    """From DISCORD_TOKEN, without the quotes or the `Bot ` that often get pasted along with it."""
    found = os.environ.get("DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ").strip()
    return found if re.fullmatch(r"[!-~]+", found) else refuse("token-is-garbled" if found else "token-is-missing")


@contextmanager
def explained() -> Iterator[None]:
    """What an operator can mend becomes a refusal."""
    try:
        yield
    except discord.LoginFailure:
        refuse("token-refused")
    except discord.ConnectionClosed as error:
        refuse("token-refused" if error.code == AUTHENTICATION_FAILED else "discord-failed", text=str(error))
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        refuse("discord-failed", text=" ".join(str(error).split())[:200])
    except (aiohttp.ClientConnectorCertificateError, ssl.SSLCertVerificationError) as error:
        cause = getattr(error, "certificate_error", error)
        refuse("certificate-refused", text=getattr(cause, "verify_message", None) or str(cause))
    except (aiohttp.ClientError, OSError) as error:
        refuse("discord-unreachable", text=str(error) or "it did not answer in time")
