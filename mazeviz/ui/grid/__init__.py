"""Drawing a maze and a search on it, with less detail as the cells shrink."""
