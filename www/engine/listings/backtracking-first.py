N = 8
queens: list[int] = []

def safe(row: int, col: int) -> bool:
    for r, c in enumerate(queens):
        gap = abs(c - col)
        if gap in (0, row - r):
            return False
    return True

def solve(row: int) -> bool: # @solve
    if row == N: return True # @base
    for col in range(N):
        if safe(row, col): # @test
            queens.append(col) # @choose
            if solve(row + 1): # @call
                return True # @succeed
            queens.pop() # @undo
    return False # @return

if solve(0): print(*queens) # @start
