"""Asking the user's language model: the prompts, its command, and what is believed of its format."""
