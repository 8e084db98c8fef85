"""The folders that the program writes to."""

import os
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("LABYRINT_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("labyrint", appauthor=False)


def downloads_folder() -> Path:
    """Downloads, else Documents, else the home folder."""
    import platformdirs

    folders = (platformdirs.user_downloads_path(), platformdirs.user_documents_path())
    return next((folder for folder in folders if folder.is_dir()), Path.home())
