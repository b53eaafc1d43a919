N = 8
queens = [0] * N

def free_in(row: int) -> int:
    free = (1 << N) - 1
    for r, bit in enumerate(queens):
        d = abs(row - r)
        free &= ~(bit | bit << d | bit >> d)
    return free

def count(row: int) -> int:
    return bin(free_in(row)).count("1")

def solve(rows: list[int]) -> int: # @solve
    if not rows: return 1 # @base
    options = [count(r) for r in rows] # @enter
    if 0 in options: return 0 # @stuck
    row = rows[0] # @only topmost pick
    row = min(rows, key=count) # @only mrv pick
    rest = [r for r in rows if r != row]
    found, free = 0, free_in(row)
    while free: # @test
        queens[row] = bit = free & -free # @choose
        found += solve(rest) # @call
        queens[row] = 0 # @undo
        free ^= bit # @next
    return found # @return

print(solve(list(range(N)))) # @start
