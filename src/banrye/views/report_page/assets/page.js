// Where the report is the whole page.
enliven(document);
