"""Content types. The table is our own: `mimetypes` lacks game formats, and on Windows it trusts the registry."""

import base64
from pathlib import PurePosixPath

_TEXT = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".frag": "text/plain",
    ".glsl": "text/plain",
    ".htm": "text/html",
    ".html": "text/html",
    ".js": "text/javascript",
    ".md": "text/markdown",
    ".mjs": "text/javascript",
    ".mtl": "model/mtl",
    ".obj": "model/obj",
    ".py": "text/plain",
    ".txt": "text/plain",
    ".vert": "text/plain",
    ".vtt": "text/vtt",
}

_OTHER = {
    ".aac": "audio/aac",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".flac": "audio/flac",
    ".gif": "image/gif",
    ".glb": "model/gltf-binary",
    ".gltf": "model/gltf+json",
    ".ico": "image/x-icon",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".ktx2": "image/ktx2",
    ".m4a": "audio/mp4",
    ".map": "application/json",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".oga": "audio/ogg",
    ".ogg": "audio/ogg",
    ".ogv": "video/ogg",
    ".opus": "audio/ogg",
    ".otf": "font/otf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webm": "video/webm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


def content_type(name: str) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in _TEXT:
        return f"{_TEXT[suffix]}; charset=utf-8"
    return _OTHER.get(suffix, "application/octet-stream")


def data_url(name: str, content: bytes) -> str:
    return f"data:{content_type(name).replace(' ', '')};base64,{base64.b64encode(content).decode()}"
