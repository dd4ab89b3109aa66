"""A loopback server in the place of the Hugging Face hub, with as much of its API as pushing and loading use."""

import base64
import hashlib
import json
import os
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import pytest
import yaml
from aiohttp import web

from tests.support.server import Server

USER, WRITE_TOKEN, READ_TOKEN = "me", "hf_may_write", "hf_may_read"


def _blob_id(content):
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def _is_large(path):
    return path.endswith(".parquet")


def _file_id(path, content):
    return hashlib.sha256(content).hexdigest() if _is_large(path) else _blob_id(content)


def _front_matter(card):
    return yaml.safe_load(card.split("---\n")[1]) if card.startswith("---\n") else {}


def _refusal(kind, message, code=None):
    headers = {"X-Error-Message": message} | ({"X-Error-Code": code} if code else {})
    return kind(text=json.dumps({"error": message}), content_type="application/json", headers=headers)


@dataclass
class Repo:
    private: bool
    commits: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """The files at each commit, oldest first."""

    @property
    def head(self):
        return next(reversed(self.commits))

    @property
    def files(self):
        return self.commits[self.head]

    def commit(self, files):
        state = [list(self.commits), [(path, _blob_id(content)) for path, content in files.items()]]
        self.commits[_blob_id(repr(state).encode())] = files


class Hub(Server):
    """`fault(request)` may answer a request in the hub's place. `requests` lists each as (method, path)."""

    def __init__(self):
        super().__init__(None)
        self.repos, self.large_files, self.fault = {}, {}, None

    def add(self, repo_id, files=None, private=False):
        """Makes a repository, or commits to it. `files` is a folder, or bytes by path."""
        if isinstance(files, (str, Path)):
            files = {it.relative_to(files).as_posix(): it.read_bytes() for it in Path(files).rglob("*") if it.is_file()}
        if repo_id not in self.repos:
            self.repos[repo_id] = Repo(private)
            self.repos[repo_id].commit({".gitattributes": b"*.parquet filter=lfs diff=lfs merge=lfs -text\n"})
        repo = self.repos[repo_id]
        if files:
            repo.commit(repo.files | files)
        return repo

    async def _start(self):
        app = web.Application(client_max_size=2**30, middlewares=[self._watch])
        api, site = "/api/datasets/{owner}/{name}", "/datasets/{owner}/{name}"
        app.add_routes(
            [
                web.get("/api/whoami-v2", self._whoami),
                web.post("/api/repos/create", self._create),
                web.post("/api/validate-yaml", self._validate),
                web.get(api, self._info),
                web.get(api + "/revision/{revision}", self._info),
                web.get(api + "/auth-check/write", self._may_write),
                web.get(api + "/tree/{revision}", self._tree),
                web.get(api + "/tree/{revision}/{path:.*}", self._tree),
                web.post(api + "/paths-info/{revision}", self._paths_info),
                web.post(api + "/preupload/{revision}", self._preupload),
                web.post(api + "/commit/{revision}", self._commit),
                web.post(site + ".git/info/lfs/objects/batch", self._batch),
                web.put("/storage/{oid}", self._store),
                web.get(site + "/resolve/{revision}/{path:.*}", self._download),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    @web.middleware
    async def _watch(self, request, handler):
        self.requests.append((request.method, request.path))
        await request.read()
        answer = self.fault and self.fault(request)
        return await handler(request) if answer is None else answer

    def _token(self, request):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token not in ("", WRITE_TOKEN, READ_TOKEN):
            raise _refusal(web.HTTPUnauthorized, "Invalid credentials in Authorization header")
        return token

    def _allow_writing(self, request, owner):
        if self._token(request) != WRITE_TOKEN or owner != USER:
            raise _refusal(web.HTTPForbidden, f"You don't have the rights to write under the namespace {owner}")

    def _repo(self, request, write=False):
        repo = self.repos.get("{owner}/{name}".format_map(request.match_info))
        if repo is None or (repo.private and not self._token(request)):
            raise _refusal(web.HTTPNotFound, "Repository not found", "RepoNotFound")
        if write:
            self._allow_writing(request, request.match_info["owner"])
        return repo

    def _revision(self, request):
        repo, revision = self._repo(request), request.match_info.get("revision", "main")
        if (commit := repo.head if revision == "main" else revision) not in repo.commits:
            raise _refusal(web.HTTPNotFound, "Invalid rev id", "RevisionNotFound")
        return commit, repo.commits[commit]

    async def _whoami(self, request):
        if not self._token(request):
            raise _refusal(web.HTTPUnauthorized, "Invalid username or password.")
        return web.json_response({"type": "user", "name": USER, "orgs": []})

    async def _create(self, request):
        body = await request.json()
        owner = body["organization"] or USER
        self._allow_writing(request, owner)
        repo_id = f"{owner}/{body['name']}"
        status = 409 if repo_id in self.repos else 200
        self.add(repo_id, private=body.get("private") or body.get("visibility") == "private")
        return web.json_response({"url": f"{self.url}/datasets/{repo_id}"}, status=status)

    async def _validate(self, request):
        try:
            _front_matter((await request.json())["content"])
        except yaml.YAMLError as error:
            return web.json_response({"errors": [{"message": str(error)}]}, status=400)
        return web.json_response({"errors": [], "warnings": []})

    async def _info(self, request):
        commit, files = self._revision(request)
        info = {"id": "{owner}/{name}".format_map(request.match_info), "private": self._repo(request).private}
        return web.json_response(info | {"sha": commit, "siblings": [{"rfilename": path} for path in files]})

    async def _may_write(self, request):
        self._repo(request, write=True)
        return web.Response(text="OK")

    def _entries(self, request):
        entries = {}
        for path, content in self._revision(request)[1].items():
            for folder in map(str, PurePosixPath(path).parents[:-1]):
                entries[folder] = {"type": "directory", "path": folder, "oid": _blob_id(folder.encode()), "size": 0}
            entries[path] = {"type": "file", "path": path, "oid": _blob_id(content), "size": len(content)}
            if _is_large(path):
                entries[path]["lfs"] = {"oid": _file_id(path, content), "size": len(content), "pointerSize": 130}
        return entries

    async def _tree(self, request):
        entries, folder = self._entries(request), request.match_info.get("path", "")
        if folder and entries.get(folder, {}).get("type") != "directory":
            raise _refusal(web.HTTPNotFound, f"{folder} does not exist", "EntryNotFound")
        depth = None if request.query.get("recursive", "").lower() == "true" else 1
        inside = [it for path, it in entries.items() if PurePosixPath(folder) in PurePosixPath(path).parents[:depth]]
        return web.json_response(inside)

    async def _paths_info(self, request):
        entries, paths = self._entries(request), (await request.post()).getall("paths")
        return web.json_response([entries[path] for path in paths if path in entries])

    async def _preupload(self, request):
        files = self._repo(request, write=True).files
        answers = [
            {"path": path, "uploadMode": "lfs" if _is_large(path) else "regular", "shouldIgnore": False}
            | ({"oid": _file_id(path, files[path])} if path in files else {})
            for path in (it["path"] for it in (await request.json())["files"])
        ]
        return web.json_response({"files": answers})

    async def _batch(self, request):
        self._repo(request, write=True)
        objects = (await request.json())["objects"]
        for it in objects:
            if it["oid"] not in self.large_files:
                it["actions"] = {"upload": {"href": f"{self.url}/storage/{it['oid']}"}}
        return web.json_response({"transfer": "basic", "objects": objects})

    async def _store(self, request):
        content = await request.read()
        self.large_files[hashlib.sha256(content).hexdigest()] = content
        return web.Response()

    async def _commit(self, request):
        repo = self._repo(request, write=True)
        files = dict(repo.files)
        for line in map(json.loads, (await request.read()).splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "header" and value.get("parentCommit", repo.head) != repo.head:
                raise _refusal(web.HTTPPreconditionFailed, "A commit has happened since. Please refresh and try again.")
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self.large_files[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        repo.commit(files)
        url = "{}/datasets/{owner}/{name}/commit/{}".format(self.url, repo.head, **request.match_info)
        return web.json_response({"commitUrl": url, "commitOid": repo.head})

    async def _download(self, request):
        (commit, files), path = self._revision(request), request.match_info["path"]
        if path not in files:
            raise _refusal(web.HTTPNotFound, "Entry not found", "EntryNotFound")
        headers = {"ETag": f'"{_file_id(path, files[path])}"', "X-Repo-Commit": commit}
        if "Range" not in request.headers:
            return web.Response(body=files[path], headers=headers)
        start, stop, _ = request.http_range.indices(size := len(files[path]))
        headers["Content-Range"] = f"bytes {start}-{stop - 1}/{size}"
        return web.Response(body=files[path][start:stop], headers=headers, status=206)


@contextmanager
def loopback_hub(home):
    """A hub that this process and its children reach through HF_ENDPOINT, with a token that may write."""
    import datasets
    from huggingface_hub import HfFileSystem, constants, hf_api

    home = Path(home).resolve()
    with Hub() as hub, pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("HF_TOKEN", "HUGGING_FACE_", "HF_OIDC"))]:
            patch.delenv(name)
        variables = {"HF_ENDPOINT": hub.url, "HF_TOKEN": WRITE_TOKEN, "HF_HOME": home, "HF_HUB_DISABLE_XET": 1}
        for name, value in variables.items():
            patch.setenv(name, str(value))
        # The libraries read those on import, so the copies that this process holds must follow.
        for module in (constants, datasets.config):
            before = getattr(module, "ENDPOINT", None) or module.HF_ENDPOINT
            for name, value in list(vars(module).items()):
                if name.isupper() and isinstance(value, str) and value.startswith(before):
                    patch.setattr(module, name, hub.url + value.removeprefix(before))
        patch.setattr(hf_api.api, "endpoint", hub.url)
        patch.setattr(constants, "HF_HUB_DISABLE_XET", True)
        patch.setattr(constants, "HF_TOKEN_PATH", str(home / "token"))
        patch.setattr(constants, "HF_HUB_CACHE", str(home / "hub"))
        patch.setattr(datasets.config, "HF_DATASETS_CACHE", home / "datasets")
        patch.setattr(datasets.config, "DOWNLOADED_DATASETS_PATH", home / "downloads")
        # The dataset viewer has a host of its own. A child process that calls load_dataset must turn this off too.
        patch.setattr(datasets.config, "USE_PARQUET_EXPORT", False)
        HfFileSystem.clear_instance_cache()
        yield hub
        HfFileSystem.clear_instance_cache()
