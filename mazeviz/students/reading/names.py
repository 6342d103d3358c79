"""What a name suggests. A name only ever orders the guesses; a run has to bear it out."""

import re
from enum import Enum


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


class Meaning(Enum):
    """Each is a pattern for one whole word of a name."""

    START = r"start\w*|src|source|begin\w*|init\w*|origin\w*|entr\w+|from|inicio|depart|s|st"
    GOAL = r"goal\w*|end\w?|dest\w*|dst|target|finish|exit|final|stop|to|fin|meta|salida|[egtdf]"
    GOALS = r"goals|objectives|waypoints|targets|exits"
    HERE = r"pos\w*|cur\w*|node|cell|point|loc\w*|coords?|state|p"
    GRID = r"\w*(maze|grid|matri[xz]|board)\w*|mat|map.?|lab\w*|graph|arr\w*|field|world|data|mp|mz"
    FIRST_AXIS = r"x|r|row|i"
    SECOND_AXIS = r"y|c|col|column|j"
    ROWS = r"n?rows|height|filas|linhas"
    COLS = r"n?cols|columns|width|colum?nas"
    WALL = r"walls?|obstacles?|block(ed)?|barrier|pared|muro"
    FLOOR = r"floor|empty|free|open|space|clear|road|passage"
    SYMBOL = r"cell|val|value|tile|ch|char"
    SIZE = r"size|dim\w*|side|[nmhw]"
    SHAPE = r"size|shape|dim\w*|bounds"
    FILE = r"file\w*|fname"
    SCREEN = r"stdscr|screen|win|window|canvas|surface|draw|render|callback|gui|ax|master"
    HEURISTIC = r"heuristic\w*|h|hfunc"
    TALLY = r"steps?|depth|count|cnt|dist\w*|cost|length|level|moves"
    WORKSPACE = (
        r"vis\w*|seen|explored|closed|mark\w*|path|route|sol\w*|res\w*|ans\w*|parents?|prev|stack"
        r"|memo"
    )

    def fits(self, name: str) -> bool:
        return any(re.fullmatch(self.value, word) for word in words_of(name))


class Topic(Enum):
    """Each is a pattern for any part of a name or a label, in the languages that we have met."""

    SEARCH = (
        r"bfs|dfs|search|solv(?!ab)|path|star|dijkstra|breadth|depth|find|seek|walk|explore"
        r"|backtrack"
    )
    NO_SEARCH = (
        r"(?<!a)gen|creat|carve|make|draw|print|show|display|animat|build|construct|read_|load|main"
        r"|(?<!shor)(?<!fas)test"
    )
    FRONTIER = r"pop|queue|stack|heap|deque|sort|appendleft|insert|frontier|fringe|fila|pilh?a|cola"
    MAKING = r"gen|creat|carve|make|build|new_"
    COSTS = r"weight|terrain|costs|cost_?(map|grid|matrix)|peso|[权權]重|地形|가중치"
    ROUTE = r"path|route|solution|camino|caminho|ruta|chemin|jalur|路[徑径線线]|経路|경로"
    VISITS = (
        r"vis|seen|explor|closed|mark|order|travers|expan|search|trace|history|step|node"
        r"|[訪访探搜遍]|방문|탐색"
    )

    def fits(self, text: str) -> bool:
        return bool(re.search(self.value, text, re.IGNORECASE))


# What a function is called when it claims to be each value of --expect.
CLAIMS = {
    "bfs": "bfs|breadth|anchura|amplitud|largura|largeur|breiten|ampiezza|[廣广寬宽]度[優优]",
    "dfs": "dfs|depth|prof[uo]nd|tiefen|深度[優优]",
    "best-first": r"a[-_ ]?star|a\*|estrel|[eé]toile|a_?stern|dijkstra|best|ucs|uniform|greedy",
}


def claims_a_shortest_route(name: str) -> bool:
    return "best-first" in claims_of(name) and not re.search("best|greedy", name, re.IGNORECASE)


def claims_of(name: str) -> set[str]:
    return {expect for expect, words in CLAIMS.items() if re.search(words, name, re.IGNORECASE)}
