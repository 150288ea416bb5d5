"""Usage: fastmcp_server.py DOCUMENT URL. MODE is `all`, `search` or `code`, and AUTHORIZATION is sent with each request."""

import json
import os
import sys

import httpx2
from fastmcp import FastMCP

with open(sys.argv[1], encoding="utf-8") as document:
    spec = json.load(document)
headers = {"Authorization": os.environ["AUTHORIZATION"]} if "AUTHORIZATION" in os.environ else {}
client = httpx2.AsyncClient(base_url=sys.argv[2], headers=headers)
mode = os.environ.get("MODE")

# The jobs turn output validation off, because Gitea's replies break its own schemas.
server = FastMCP.from_openapi(spec, client=client, validate_output=mode is None)
if mode == "search":
    from fastmcp.server.transforms.search import BM25SearchTransform, serialize_tools_for_output_markdown

    server.add_transform(BM25SearchTransform(search_result_serializer=serialize_tools_for_output_markdown))
if mode == "code":
    from fastmcp.experimental.transforms.code_mode import CodeMode

    server.add_transform(CodeMode())
server.run(show_banner=False)
