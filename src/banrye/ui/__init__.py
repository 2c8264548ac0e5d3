"""`banrye ui`: a page to work in. Requests become calls of the library, and its events become the page.

| from the top | job |
|---|---|
| `serving`, `guard`, `entrance`, `browser` | the server, who gets in, and opening the page |
| `routes`, `api`, `asked`; `page`, `assets/` | requests and replies; the page itself |
| `desk`, `bench`, `creating` | the folder's problems; the one that is worked on; a new one |
| `jobs`, `results` | one check or run as it goes, and what is shown of it |
| `shelf`, `documents`, `memory` | what is on disk; editing a file; what outlives a restart |
"""
