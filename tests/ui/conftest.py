from ui.served import serve, served  # noqa: F401
