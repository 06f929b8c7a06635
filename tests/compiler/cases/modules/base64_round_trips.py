"""Random bytes encoded, and random text decoded."""
# since: 3.14

import base64
import binascii
from random import Random


def run() -> str:
    dice = Random(13)
    out: list[str] = []
    for _ in range(400):
        data = bytes([dice.randrange(256) for _ in range(dice.randrange(9))])
        codes = [base64.b64encode(data), base64.urlsafe_b64encode(data), base64.b32encode(data), base64.b16encode(data)]
        back = [base64.standard_b64decode(base64.standard_b64encode(data)), base64.urlsafe_b64decode(codes[1].decode())]
        out.append(str([codes, back, base64.b32decode(codes[2].lower(), casefold=True), base64.b16decode(codes[3])]))
        # Releases of Python differ on what follows the padding.
        text = "".join(dice.choices("AAB7c/-\n", k=dice.randrange(8))) + "=" * dice.randrange(4)
        for kind in range(4):
            try:
                decoded = base64.b64decode(text, validate=kind == 1) if kind < 2 else base64.b32decode(text) if kind == 2 else base64.b16decode(text)
                out.append(f"{text!r} {kind} {decoded!r}")
            except binascii.Error:
                out.append(f"{text!r} {kind} Error")
    return "\n".join(out)
