"""As much of Discord's HTTP API and gateway as Fato uses, on loopback."""

import asyncio
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count

from aiohttp import WSMsgType, web
from discord.utils import time_snowflake

HOST = "127.0.0.1"
TOKEN = "stand-in.token.that-opens-nothing"
APPLICATION = 4242
#: The seconds that anything is waited for.
PATIENCE = 40
#: Discord's limits, as requests and seconds: for a whole bot, and for one kind of request in one channel.
GLOBAL_LIMIT, CHANNEL_LIMIT = (50, 1), (5, 5)
#: Returned by `after`, it loses the answer to a request that took effect.
HANG_UP = object()
#: A message whose text weighs more bytes than this always gets a 500.
HEAVIEST = 12_288
#: View Channel, Send Messages, Embed Links, Attach Files, Create Public Threads and Send Messages in Threads.
USUAL = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 35 | 1 << 38
#: The flag of a message that one person alone can see.
PRIVATE = 1 << 6
EPOCH = "2026-01-01T00:00:00+00:00"


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def text_channel(number):
    return {"id": str(number), "type": 0, "name": f"arena-{number}", "position": 0, "permission_overwrites": []}


def member(number):
    return {"user": user(number), "roles": [], "joined_at": EPOCH, "flags": 0}


def role(number, permissions=0, **more):
    return {"id": str(number), "name": f"role-{number}", "permissions": str(permissions), "position": 0} | more


def _json(data, status=200, **headers):
    # discord.py wants this type exactly, with no charset.
    return web.Response(body=json.dumps(data), status=status, headers={"Content-Type": "application/json", **headers})


def failure(status, code=0):
    return _json({"message": f"stand-in error {status}", "code": code}, status)


def too_many(seconds, everywhere=False):
    return _json({"message": "rate limited", "retry_after": seconds, "global": everywhere}, 429, Via="1.1 google")


@dataclass
class Exchange:
    """One interaction, and all that the bot has answered to it."""

    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    #: The private reply, the form, or the autocomplete's choices.
    answer: dict | None = None
    followups: list = field(default_factory=list)
    #: The message that was tapped, and whether the bot chose to update it instead of replying.
    source: dict | None = None
    updates: bool = False


@dataclass
class Shard:
    socket: web.WebSocketResponse
    sequence: count = field(default_factory=lambda: count(1))

    async def dispatch(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self.sequence), "d": data})


class StandIn:
    def __init__(self, shard_count=1, guilds=None, tls=None):
        self._tls = tls
        self.shard_count = shard_count
        #: The channels that the gateway announces, by guild. Posts are taken in any other as well.
        self.guilds = guilds or {1: []}
        self.limited = False
        self.revoked = False
        #: As Discord may, for a bot that lacks Embed Links.
        self.drops_embeds = False
        self.heaviest = HEAVIEST
        #: Private threads of guild 1 by id, each with whether the bot is in it.
        self.private_threads = {}
        #: The public threads that the bot has made in guild 1, by id.
        self.threads = {}
        #: Threads that cannot open, because their server has too many active ones.
        self.crowded_out = set()
        #: What everyone may do, by guild, and what they are denied, by channel.
        self.permissions, self.denied = defaultdict(lambda: USUAL), {}
        #: The application's settings in the portal, beyond those of a new one.
        self.portal = {}
        #: By id, the first content of each form, which is all that a phone will show.
        self.forms = {}
        #: What people have attached, by id.
        self.files = {}
        self.shards = {}
        self.commands = []
        self.channels = defaultdict(list)
        self.posted_at = {}
        self.nonces = {}
        self.exchanges = {}
        #: The kind of every request and gateway greeting so far, and how many broke a rate limit.
        self.seen = []
        self.over_limit = 0
        #: Awaited with each request's kind, before and after it takes effect. `before` may answer in its place.
        self.before = self.after = None
        #: A shard listed here is not let back in until its event is set.
        self.held = {}
        self._ids = count(10**17)
        self._last_said = 0
        self._windows = {}
        self._waiting = set()

    async def __aenter__(self):
        app, message = web.Application(client_max_size=11 * 2**20), "/channels/{channel}/messages/{message}"
        routes = [
            ("GET", "/users/@me", self._login),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/users/@me/guilds", self._list_guilds),
            ("GET", "/guilds/{guild}", self._get_guild),
            ("GET", "/guilds/{guild}/channels", self._list_channels),
            ("GET", "/guilds/{guild}/members/{person}", self._get_member),
            ("GET", "/channels/{thread}", self._get_thread),
            ("GET", "/guilds/{guild}/threads/active", self._list_threads),
            ("POST", "/channels/{channel}/threads", self._make_thread),
            ("GET", "/gateway/bot", self._locate),
            ("GET", "/applications/{application}/commands", self._list),
            ("PUT", "/applications/{application}/commands", self._sync),
            ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            ("POST", "/webhooks/{application}/{token}", self._reply),
            ("PATCH", "/webhooks/{application}/{token}/messages/@original", self._complete),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", message, self._edit),
            ("DELETE", message, self._delete),
        ]
        for method, path, handler in routes:
            app.router.add_route(method, f"/api/v10{path}", self._guarded(handler))
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/cdn/{file}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=2048, ssl_context=self._tls).start()
        self.port = self._runner.addresses[0][1]
        self._address = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def until(self, done, patience=PATIENCE):
        """Waits until `done()`, which is asked again after each request and ten times a second."""
        async with asyncio.timeout(patience):
            while not (result := done()):
                changed = asyncio.get_running_loop().create_future()
                self._waiting.add(changed)
                await asyncio.wait([changed], timeout=0.1)
        return result

    def _changed(self):
        waiting, self._waiting = self._waiting, set()
        for each in waiting:
            each.set_result(None)

    def _guarded(self, handler):
        kind = handler.__name__.lstrip("_")

        async def handle(request):
            try:
                body = await _body(request)
            except ConnectionError:
                return failure(400)
            self.seen.append(kind)
            if "token" not in request.match_info and request.headers.get("Authorization") != f"Bot {TOKEN}":
                return failure(401)
            headers = {}
            response = self._limit(kind, request.match_info.get("channel"), headers)
            if response is None:
                response = self._quirk(request.match_info.get("channel"), body)
            if response is None and self.before:
                response = await self.before(kind)
            if response is None:
                response = handler(body, **request.match_info)
                response.headers.update(headers)
                if self.after and await self.after(kind) is HANG_UP:
                    request.transport.close()
            self._changed()
            return response

        return handle

    def _quirk(self, channel, body):
        """The failures that a valid message can meet."""
        if channel and self.private_threads.get(int(channel)) is False:
            return failure(403, 50001)
        if channel and int(channel) in self.crowded_out:
            return failure(400, 160006)
        shown = body.get("data", body) if isinstance(body, dict) else {}
        text = json.dumps([shown.get("content"), shown.get("embeds")], ensure_ascii=False)
        return failure(500) if len(text.encode()) > self.heaviest else None

    def _limit(self, kind, channel, headers):
        """Replies to interactions are exempt, as on Discord."""
        if channel is None:
            return None
        left, reset = CHANNEL_LIMIT[0] - 1, 0
        for key, limit in (("all", GLOBAL_LIMIT), ((kind, channel), CHANNEL_LIMIT)) if self.limited else ():
            left, reset = self._spend(key, *limit)
            if left < 0:
                self.over_limit += 1
                return too_many(reset, everywhere=key == "all")
        told = {"Bucket": kind, "Limit": CHANNEL_LIMIT[0], "Remaining": left, "Reset-After": f"{reset:.3f}"}
        headers |= {f"X-RateLimit-{name}": str(value) for name, value in told.items()}
        return None

    def _spend(self, key, most, seconds):
        moment = time.monotonic()
        ends, used = self._windows.get(key, (0, 0))
        ends, used = self._windows[key] = (ends, used + 1) if moment < ends else (moment + seconds, 1)
        return most - used, ends - moment

    def _login(self, _):
        return _json(user(APPLICATION) | {"bot": True})

    def _application(self, _):
        named = {"id": str(APPLICATION), "name": "Fato", "description": "", "icon": None, "owner": user(1)}
        return _json(named | {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""} | self.portal)

    def _guild(self, number):
        everyone = role(number, self.permissions[number])
        return {"id": str(number), "name": f"Arena {number}", "preferred_locale": "en-US", "roles": [everyone]}

    def channel(self, number, guild=1):
        """A text channel or a thread, as an interaction or the API shows it."""
        if number not in self.private_threads and number not in self.threads:
            denied = {"id": str(guild), "type": 0, "allow": "0", "deny": str(self.denied.get(number, 0))}
            return text_channel(number) | {"permission_overwrites": [denied]}
        metadata = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": EPOCH}
        thread = {"id": str(number), "type": 12, "name": f"thread-{number}", "guild_id": "1", "parent_id": "1"}
        thread |= {"owner_id": "1", "message_count": 0, "member_count": 2, "thread_metadata": metadata}
        return thread | self.threads.get(number, {})

    def _list_threads(self, _, guild):
        return _json({"threads": list(map(self.channel, self.threads)), "members": []})

    def _make_thread(self, body, channel):
        number = next(self._ids)
        self.threads[number] = {"type": 11, "name": body["name"], "parent_id": channel, "owner_id": str(APPLICATION)}
        return _json(self.channel(number))

    def _list_guilds(self, _):
        return _json([{"id": str(each), "name": f"Arena {each}"} for each in self.guilds])

    def _get_guild(self, _, guild):
        return _json(self._guild(int(guild)))

    def _list_channels(self, _, guild):
        return _json([self.channel(each, int(guild)) for each in self.guilds[int(guild)]])

    def _get_member(self, _, guild, person):
        return _json(member(person))

    def _get_thread(self, _, thread):
        is_in = int(thread) in self.threads or self.private_threads.get(int(thread))
        return (
            _json(self.channel(int(thread))) if is_in else failure(*((404, 10003) if is_in is None else (403, 50001)))
        )

    def _locate(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": self._address, "shards": self.shard_count, "session_start_limit": limit})

    def _list(self, _, application):
        return _json(self.commands)

    def _sync(self, body, application):
        self.commands = [
            {"description": ""} | each | {"id": str(next(self._ids)), "application_id": application} for each in body
        ]
        return _json(self.commands)

    def _acknowledge(self, body, id, token):  # noqa: A002
        exchange = self.exchanges[token]
        if exchange.acknowledged_at:
            return failure(400, 40060)
        if body["type"] in (6, 7) and exchange.source is None:
            return failure(400, 50035)
        exchange.acknowledged_at, exchange.updates = time.perf_counter(), body["type"] == 6
        if body["type"] == 9:
            body["data"] = self.forms.setdefault(body["data"]["custom_id"], body["data"])
        if "data" in body and body["type"] != 5:
            exchange.answer, exchange.answered_at = body["data"], exchange.acknowledged_at
        return _json({"interaction": {"id": id, "type": 2}})

    def _reply(self, body, application, token):
        """Discord has deprecated a follow-up as the first answer after "thinking". Here it is refused."""
        exchange = self.exchanges[token]
        if exchange.answer is not None:
            exchange.followups.append(body)
        elif exchange.updates:
            exchange.answer, exchange.answered_at = body, time.perf_counter()
        else:
            return failure(400, 50035)
        return _json(self._message(body, 0))

    def _complete(self, body, application, token):
        exchange = self.exchanges[token]
        if exchange.acknowledged_at is None:
            return failure(404, 10015)
        if exchange.updates and not exchange.source.get("flags", 0) & PRIVATE:
            return self._edit(body, exchange.source["channel_id"], exchange.source["id"])
        exchange.answer, exchange.answered_at = body, exchange.answered_at or time.perf_counter()
        return _json(self._message(body, 0))

    def _message(self, body, channel):
        blank = {"content": "", "embeds": [], "components": [], "attachments": [], "mentions": [], "type": 0}
        fixed = {
            "id": str(next(self._ids)),
            "channel_id": str(channel),
            "author": user(APPLICATION),
            "timestamp": EPOCH,
        }
        return blank | {key: value for key, value in body.items() if value and key != "attachments"} | fixed

    def _post(self, body, channel):
        message = self.nonces.get(body.get("nonce")) if body.get("enforce_nonce") else None
        if message is None:
            message = self.nonces[body.get("nonce")] = self._message(body, channel)
            message["embeds"] = [] if self.drops_embeds else message["embeds"]
            message["pinged"] = _mentioned(message["content"], body)
            self.channels[int(channel)].append(message)
            self.posted_at[int(channel)] = time.perf_counter()
        return _json(message)

    def _find(self, channel, message):
        return next((each for each in reversed(self.channels[int(channel)]) if each["id"] == message), None)

    def _edit(self, body, channel, message):
        if (found := self._find(channel, message)) is None:
            return failure(404, 10008)
        found |= {key: body[key] or type(found[key])() for key in ("content", "embeds", "components") if key in body}
        if "content" in body:
            # An edit rebuilds the mentions, and notifies nobody.
            found["pinged"] = [each for each in found.get("pinged", ()) if each in _mentioned(found["content"], body)]
        return _json(found)

    def _delete(self, _, channel, message):
        if (found := self._find(channel, message)) is None:
            return failure(404, 10008)
        self.channels[int(channel)].remove(found)
        return web.Response(status=204)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    await self._heard(socket, **json.loads(message.data))
        except ConnectionError:
            pass
        finally:
            self.shards = {number: each for number, each in self.shards.items() if each.socket is not socket}
            self._changed()
        return socket

    async def _heard(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        if op not in (2, 6):
            return
        if self.revoked:
            await socket.close(code=4004)
            return
        number = d["shard"][0] if op == 2 else int(d["session_id"])
        if number in self.held:
            await asyncio.wait_for(self.held[number].wait(), PATIENCE)
        shard = Shard(socket)
        await (self._ready(shard, number) if op == 2 else shard.dispatch("RESUMED", {}))
        self.shards[number] = shard
        self.seen.append("identify" if op == 2 else "resume")
        self._changed()

    async def _ready(self, shard, number):
        guilds = [each for each in self.guilds if self._shard_of(each) == number]
        ready = {"v": 10, "user": user(APPLICATION), "session_id": str(number), "resume_gateway_url": self._address}
        ready |= {"shard": [number, self.shard_count], "application": {"id": str(APPLICATION), "flags": 0}}
        await shard.dispatch("READY", ready | {"guilds": [{"id": str(each), "unavailable": True} for each in guilds]})
        for each in guilds:
            channels = [self.channel(number, each) for number in self.guilds[each]]
            await shard.dispatch("GUILD_CREATE", self._guild(each) | {"unavailable": False, "channels": channels})

    def _shard_of(self, guild):
        return (guild >> 22) % self.shard_count

    async def drop(self, shard=0, code=4000):
        """Closes a shard's connection. Most codes let it resume."""
        await self.shards.pop(shard).socket.close(code=code)

    async def add_to_thread(self, thread):
        """As when someone mentions the bot in a private thread."""
        self.private_threads[thread] = True
        joined = {"id": str(thread), "user_id": str(APPLICATION), "join_timestamp": EPOCH, "flags": 0}
        await self.shards[0].dispatch("THREAD_CREATE", self.channel(thread) | {"member": joined})

    async def remove_from_thread(self, thread):
        self.private_threads[thread] = False
        left = {"id": str(thread), "guild_id": "1", "member_count": 2, "removed_member_ids": [str(APPLICATION)]}
        await self.shards[0].dispatch("THREAD_MEMBERS_UPDATE", left)

    async def revoke_token(self):
        """A client can miss a close code and try to resume, so from now on the gateway refuses that too."""
        self.revoked = True
        await self.drop(code=4004)

    async def invalidate(self, shard=0):
        """Ends a shard's session, so that it must begin a new one."""
        await self.shards.pop(shard).socket.send_json({"op": 9, "d": False})

    async def interact(self, guild, payload):
        """Sends an interaction, without waiting for its answer."""
        number = next(self._ids)
        exchange = self.exchanges[f"secret-of-{number}"] = Exchange(source=payload.get("message"))
        named = {"id": str(number), "token": f"secret-of-{number}", "application_id": str(APPLICATION)}
        await self.shards[self._shard_of(guild)].dispatch("INTERACTION_CREATE", payload | named)
        return exchange

    def attach(self, name, data):
        self.files[key := str(next(self._ids))] = data
        url = f"http://{HOST}:{self.port}/cdn/{key}"
        return {"id": key, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["file"]])

    def private_reply(self, channel):
        return self._message({"flags": PRIVATE}, channel)

    def written(self, author, channel, text, reply_to, guild=1):
        """A member's reply to one of the bot's cards, with the ping that lets the bot read it."""
        self._last_said = max(self._last_said + 1, time_snowflake(datetime.now(UTC)))
        where = {"channel_id": str(channel), "guild_id": str(guild)}
        reply = {
            "type": 19,
            "message_reference": where | {"message_id": reply_to["id"]},
            "referenced_message": reply_to,
        }
        who = {"author": user(author), "member": member(author), "mentions": [user(APPLICATION) | {"bot": True}]}
        return self._message({"content": text}, channel) | where | reply | who | {"id": str(self._last_said)}

    async def say(self, message):
        """Tells the bot of a message. Telling it twice is what the gateway may do after a lost connection."""
        await self.shards[self._shard_of(int(message["guild_id"]))].dispatch("MESSAGE_CREATE", message)


def _mentioned(content, body):
    allowed = map(str, body.get("allowed_mentions", {}).get("users", ()))
    return sorted(map(int, set(re.findall(r"<@(\d+)>", content)) & set(allowed)))


async def _body(request):
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.can_read_body else None
