"""Starting a problem's folder: from the starter, from a statement, or from its own validator."""

from banrye.checking.starting.folders import drafted_folder, start_folder
from banrye.checking.starting.request import Started, Starting, Statement, read_statement, with_users_model

__all__ = [
    "Started",
    "Starting",
    "Statement",
    "drafted_folder",
    "read_statement",
    "start_folder",
    "with_users_model",
]
