"""The key by which guests know this host again."""

import asyncssh

from ciaotui.base.errors import CiaoError, cause
from ciaotui.base.folders import config_folder, make_folder, write_whole
from ciaotui.base.language import tr
from ciaotui.base.text import printable


def host_key() -> asyncssh.SSHKey:
    path = config_folder() / "ssh_host_key"
    try:
        if not path.exists():
            make_folder(path.parent)
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise CiaoError(
            tr("Cannot keep the host key in {path}: {why}.", path=printable(path), why=cause(error))
        ) from None
    except asyncssh.KeyImportError:
        advice = tr("Delete it to get a new one; guests will be warned of the change.")
        raise CiaoError(
            tr("The host key {path} is damaged. {advice}", path=printable(path), advice=advice)
        ) from None
