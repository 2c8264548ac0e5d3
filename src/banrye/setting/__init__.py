"""A problem as its setter sees it: is it sound, what do its tests miss, and the package to hand over."""
