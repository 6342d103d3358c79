# 自己動手寫迷宮搜尋的起始檔。把三個步驟寫好，然後執行：
#
#     mazeviz open-room --solver mine.py      看它一行一行執行
#     mazeviz check mine.py --expect bfs      檢查它對不對
#
# 這個檔案不需要匯入 mazeviz；每次存檔，視窗都會重新執行它。
from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # 北、東、南、西


def neighbors(grid, cell):
    """`cell` 旁邊可以走的格子。在 `grid` 裡，1 是牆，0 是通道。"""
    for down, right in MOVES:
        row, col = cell[0] + down, cell[1] + right
        if 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] == 0:
            yield row, col


def solve(grid, start, goal):
    """傳回從起點到終點的路徑，也就是 (列, 欄) 的串列；沒有路徑就傳回 None。"""
    frontier = deque([start])
    came_from = {start: None}  # 看過的每一格，以及它是從哪一格走過來的
    while frontier:
        print("等候中：", list(frontier), "看過：", came_from)
        # 1. 從 frontier 取出（pop）一格。從哪一端取，就決定了這是哪一種搜尋。
        # 2. 如果它是終點，就沿著 came_from 走回起點，傳回這條路徑。
        # 3. 否則，把每個還沒看過的鄰格記進 came_from，並放入（push）frontier。
        raise NotImplementedError("請把這一行換成上面的三個步驟")
    return
