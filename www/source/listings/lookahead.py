N = 8
queens = [0] * N

def free_in(row: int) -> int:
    free = (1 << N) - 1
    for r, bit in enumerate(queens):
        d = abs(row - r)
        free &= ~(bit | bit << d | bit >> d)
    return free

def solve(rows: list[int]) -> int:
    if not rows: return 1 # @solution
    options = [bin(free_in(r)).count("1") for r in rows]
    if 0 in options: return 0 # @stuck
    row = rows[0]
    row = rows[options.index(min(options))] # @only fewest-options
    found, free = 0, free_in(row)
    while free:
        queens[row] = free & -free # @place
        found += solve([r for r in rows if r != row])
        queens[row] = 0 # @backtrack
        free &= free - 1
    return found

print(solve(list(range(N)))) # @start
