"""A FastAPI application with the OAuth password flow. It locks an account after three wrong passwords."""

import secrets
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException
from fastapi.security import OAuth2PasswordBearer, OAuth2PasswordRequestForm

app = FastAPI(title="Notes")
bearer = OAuth2PasswordBearer(tokenUrl="token", scheme_name="account")
tokens: dict[str, str] = {}
counts = {"logins": 0, "failures": 0}


@app.post("/token", operation_id="login")
async def login(form: Annotated[OAuth2PasswordRequestForm, Depends()]):
    if counts["failures"] >= 3:
        raise HTTPException(423, "The account is locked")
    if (form.username, form.password) != ("ada", "correct horse & battery"):
        counts["failures"] += 1
        raise HTTPException(401, "Incorrect username or password")
    counts["logins"] += 1
    token = secrets.token_urlsafe()
    tokens[token] = form.username
    return {"access_token": token, "token_type": "bearer"}


@app.get("/me", operation_id="get_me")
async def get_me(token: Annotated[str, Depends(bearer)]):
    if token not in tokens:
        raise HTTPException(401, "The token has expired")
    return {"user": tokens[token], "echo": token}


@app.get("/counts", include_in_schema=False)
async def get_counts():
    return counts


@app.post("/expire", include_in_schema=False)
async def expire():
    tokens.clear()
