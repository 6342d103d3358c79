WINDOW_WIDTH = 640


class Game:
    def __init__(self):
        self.board = self.start = self.end = self.route = None

    def spread(self):
        routes, met = [[self.start]], {self.start}
        while routes:
            route = routes.pop(0)
            r, c = route[-1]
            if (r, c) == self.end:
                self.route = route
                return
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                is_inside = 0 <= y < len(self.board) and 0 <= x < len(self.board[0])
                if is_inside and self.board[y][x] == 0 and (y, x) not in met:
                    met.add((y, x))
                    routes.append([*route, (y, x)])
