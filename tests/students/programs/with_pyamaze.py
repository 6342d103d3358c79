from pyamaze import agent, maze

STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def wander(m):
    routes = [[(m.rows, m.cols)]]
    met = {(m.rows, m.cols)}
    while routes:
        route = routes.pop(0)
        if route[-1] == (1, 1):
            return route
        for side, (down, right) in STEP.items():
            near = route[-1][0] + down, route[-1][1] + right
            if m.maze_map[route[-1]][side] and near not in met:
                met.add(near)
                routes.append([*route, near])


world = maze(6, 7)
world.CreateMaze(loopPercent=40)
world.tracePath({agent(world): wander(world)})
world.run()
