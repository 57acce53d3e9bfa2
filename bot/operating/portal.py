"""Checks the application's settings in Discord's developer portal."""

import discord

from bot.interactions.callers import NEEDED
from bot.operating.findings import Findings


def lacking(permissions: discord.Permissions, needed: discord.Permissions = NEEDED) -> tuple[str, ...]:
    """By the names that the bot's wording knows: discord.py lists View Channel under its old one."""
    missing = (name for name, wanted in needed if wanted and not getattr(permissions, name))
    return () if permissions.administrator else tuple(each.replace("read_messages", "view_channel") for each in missing)


def check(found: Findings, application: discord.AppInfo) -> None:
    before, url = len(found), f"https://discord.com/developers/applications/{application.id}"
    if application.interactions_endpoint_url:
        found.add("problem", "doctor-endpoint-is-set", url=url)
    if application.bot_require_code_grant:
        found.add("problem", "doctor-code-grant", url=url)
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if application.user_integration_config and not for_servers:
        found.add("problem", "doctor-no-guild-install", url=url)
    elif install and not application.custom_install_url:
        if "bot" not in install.scopes:
            found.add("problem", "doctor-install-lacks-bot", url=url, permission=lacking(discord.Permissions.none()))
        elif missing := lacking(install.permissions):
            found.add("warning", "doctor-install-lacks-permissions", url=url, permission=missing)
    if application.user_integration_config:
        found.add("warning", "doctor-user-install", url=url)
    if not application.privacy_policy_url:
        found.add("warning", "doctor-portal-has-no-policy", url=url)
    if len(found) == before:
        found.add("ok", "doctor-application")
