import turtle

PLAN = [
    "+++++++++",
    "+s  +   +",
    "+ + + + +",
    "+ +   + +",
    "+ +++ +++",
    "+      e+",
    "+++++++++",
]
spots = {
    (-200 + 20 * col, 140 - 20 * row): symbol
    for row, line in enumerate(PLAN)
    for col, symbol in enumerate(line)
}


def spread(first):
    waiting, came_from = [first], {first: None}
    while waiting:
        x, y = here = waiting.pop(0)
        turtle.goto(x, y)
        if spots[here] == "e":
            way = []
            while here:
                way.insert(0, here)
                here = came_from[here]
            return way
        for near in (x + 20, y), (x - 20, y), (x, y + 20), (x, y - 20):
            if spots.get(near, "+") != "+" and near not in came_from:
                came_from[near] = here
                waiting.append(near)


spread(next(spot for spot in spots if spots[spot] == "s"))
