def plan(env, start):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(0)
        x, y = path[-1]
        if env.tiles[y][x] == "*":
            return path
        for nx, ny in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if 0 <= nx < env.width and 0 <= ny < env.height and env.tiles[ny][nx] != "#":
                if (nx, ny) not in seen:
                    seen.add((nx, ny))
                    todo.append(path + [(nx, ny)])
