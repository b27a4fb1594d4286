"""Naming a cause of failed connections that waiting does not mend."""

import ssl

import aiohttp

_ADVICE = (
    "this Python cannot check the server's certificate. On macOS, run “Install Certificates."
    "command” in Python's folder under Applications. Elsewhere, install the system's "
    "ca-certificates, and check the clock"
)


def certificate_trouble(error: BaseException) -> str:
    """The cause and its cure, to follow a colon. Empty if `error` is anything else."""
    untrusted = aiohttp.ClientConnectorCertificateError | ssl.SSLCertVerificationError
    return _ADVICE if isinstance(error, untrusted) else ""
