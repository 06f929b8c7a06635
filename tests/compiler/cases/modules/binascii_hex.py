"""hexlify and unhexlify."""

import binascii


def run() -> str:
    out: list[object] = [binascii.hexlify(b"\x00\xfeA"), binascii.unhexlify("00Fe"), binascii.unhexlify(b"41")]
    for text in ("0", "0 1 ", "zz"):
        try:
            out.append(binascii.unhexlify(text))
        except binascii.Error:
            out.append("Error")
    return str(out)
