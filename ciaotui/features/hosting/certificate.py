"""The certificate that the phones' page is served with on a shared network.

Nobody vouches for it, so browsers warn. It follows Apple's and Chrome's rules all the same, as
they refuse a certificate outright that does not.
"""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ciaotui.base.errors import CiaoError, cause
from ciaotui.base.folders import config_folder, make_folder, write_whole
from ciaotui.base.language import tr
from ciaotui.base.text import printable

_LIFETIME = timedelta(days=365)
_RENEWAL = timedelta(days=7)
"""So long before its end it is replaced, so that it never runs out in the middle of an evening."""
_SLOW_CLOCKS = timedelta(days=1)
_SIGNING_ONLY = x509.KeyUsage(
    digital_signature=True,
    content_commitment=False,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=False,
    crl_sign=False,
    encipher_only=False,
    decipher_only=False,
)


def path_for(address: str) -> Path:
    return config_folder() / "certificates" / f"{sha256(address.encode()).hexdigest()[:16]}.pem"


def _name_of(address: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(address))
    except ValueError:
        return x509.DNSName(address.encode("idna").decode())


def _new_pem(address: str, now: datetime) -> bytes:
    """A private key, followed by its certificate."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "ciaotui")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _SLOW_CLOCKS)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName([_name_of(address)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_SIGNING_ONLY, critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)


def _is_of_use(pem: bytes, address: str, now: datetime) -> bool:
    certificate = x509.load_pem_x509_certificate(pem)
    certificate.verify_directly_issued_by(certificate)
    key = serialization.load_pem_private_key(pem, password=None)
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    return (
        key.public_key() == certificate.public_key()
        and _name_of(address) in names
        and certificate.not_valid_before_utc <= now <= certificate.not_valid_after_utc - _RENEWAL
    )


def tls_for(address: str, now: datetime | None = None) -> ssl.SSLContext:
    """With the certificate that is kept for this address, or a new one if that is of no use."""
    now = now or datetime.now(UTC)
    path = path_for(address)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    with suppress(Exception):  # Each kind of damage has an error of its own.
        if _is_of_use(path.read_bytes(), address, now):
            context.load_cert_chain(path)
            return context
    try:
        make_folder(path.parent)
        write_whole(path, _new_pem(address, now))
        context.load_cert_chain(path)
    except (OSError, ValueError) as error:
        why = cause(error) if isinstance(error, OSError) else tr("that is no address")
        raise CiaoError(
            tr(
                "Cannot make a certificate for {address} in {path}: {why}.",
                address=address,
                path=printable(path.parent),
                why=why,
            )
        ) from None
    return context
