from pathlib import Path

HERE = Path(__file__).parent


class Garden:
    def __init__(self):
        self.beds = ["#########", "#A  #   #", "# #   # #", "#   # #B#", "#########"]

    def find(self, letter):
        return next((y, row.index(letter)) for y, row in enumerate(self.beds) if letter in row)

    def stroll(self):
        routes, met = [[self.find("A")]], {self.find("A")}
        while routes:
            route = routes.pop(0)
            y, x = route[-1]
            if self.beds[y][x] == "B":
                return route
            for near in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
                if self.beds[near[0]][near[1]] != "#" and near not in met:
                    met.add(near)
                    routes.append([*route, near])


print(*Garden().stroll() or ["no way"])
