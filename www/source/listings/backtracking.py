N = 8
queens: list[int] = []

def safe(row: int, col: int) -> bool:
    return all(c != col and abs(c - col) != row - r
               for r, c in enumerate(queens))

def solve(row: int) -> int:
    if row == N: return 1 # @solution
    found = 0
    for col in range(N):
        if not safe(row, col): continue # @reject
        queens.append(col) # @place
        found += solve(row + 1)
        queens.pop() # @backtrack
    return found

print(solve(0)) # @start
