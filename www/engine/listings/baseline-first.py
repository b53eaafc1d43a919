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

def solve(row: int) -> bool: # @solve
    if row == N: return valid() # @base
    for col in range(N):
        if used[col]: continue # @only permutes test
        queens.append(col) # @choose
        used[col] = True # @only permutes choose
        if solve(row + 1): # @call
            return True # @succeed
        queens.pop() # @undo
        used[col] = False # @only permutes release
    return False # @return

if solve(0): print(*queens) # @start
