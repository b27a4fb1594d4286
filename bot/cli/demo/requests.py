"""What the page may ask for. Ids come as text, since JavaScript's numbers cannot hold them."""

import msgspec


class Upload(msgspec.Struct):
    name: str
    data: bytes


class Request(msgspec.Struct, tag=str.lower, tag_field="kind"):
    place: int  # a channel, a thread or the DM


class Click(Request):
    message: int
    control: str


class Choose(Request):
    message: int
    control: str
    values: list[str]


class Submit(Request):
    values: dict[str, str | bool | list[str]]
    files: dict[str, list[Upload]]


class Command(Request):
    name: str
    options: dict[str, str | Upload]


class Suggest(Request):
    name: str
    options: dict[str, str]  # those already filled in
    option: str
    typed: str


class Say(Request):
    text: str


AnyRequest = Click | Choose | Submit | Command | Suggest | Say

decode = msgspec.json.Decoder(AnyRequest, strict=False).decode
