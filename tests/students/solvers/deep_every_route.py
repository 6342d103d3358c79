def find_paths(m, n):
    routes = []

    def go(r, c, text):
        if r == n - 1 and c == n - 1:
            routes.append(text)
            return
        m[r][c] = 0
        for letter, u, v in (("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1), ("U", r - 1, c)):
            if 0 <= u < n and 0 <= v < n and m[u][v] == 1:
                go(u, v, text + letter)
        m[r][c] = 1

    go(0, 0, "")
    return routes


print(find_paths([[1, 0, 0], [1, 1, 0], [0, 1, 1]], 3))
