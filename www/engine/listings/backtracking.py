N = 8
queens: list[int] = []

def safe(row: int, col: int) -> bool:
    for r, c in enumerate(queens):
        gap = abs(c - col)
        if gap in (0, row - r):
            return False
    return True

def solve(row: int) -> int: # @solve
    if row == N: return 1 # @base
    found = 0
    for col in range(N):
        if safe(row, col): # @test
            queens.append(col) # @choose
            found += solve(row + 1) # @call
            queens.pop() # @undo
    return found # @return

print(solve(0)) # @start
