N = 8
queens: list[int] = []
used = [False] * N # @only permutes

def valid() -> bool:
    for row, col in enumerate(queens):
        for r in range(row):
            gap = abs(queens[r] - col)
            if gap in (0, row - r):
                return False
    return True

def solve(row: int) -> int: # @solve
    if row == N: return int(valid()) # @base
    found = 0
    for col in range(N):
        if used[col]: continue # @only permutes test
        queens.append(col) # @choose
        used[col] = True # @only permutes choose
        found += solve(row + 1) # @call
        queens.pop() # @undo
        used[col] = False # @only permutes release
    return found # @return

print(solve(0)) # @start
