import json
import sys

import httpx
from fastmcp import FastMCP

with open(sys.argv[1], encoding="utf-8") as document:
    spec = json.load(document)
FastMCP.from_openapi(spec, client=httpx.AsyncClient(base_url=sys.argv[2])).run(show_banner=False)
