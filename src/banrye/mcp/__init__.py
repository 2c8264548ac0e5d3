"""`banrye mcp`: a few tools for an agent, over the Model Context Protocol."""
